glproof_executable(glproof-browser glproof::web_page glproof::http glproof::shader_files)
glproof_embed(glproof-browser firefox.prefs)
