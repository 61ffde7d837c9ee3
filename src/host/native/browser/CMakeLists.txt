glproof_executable(glproof-browser glproof::web_page glproof::http)
glproof_embed(glproof-browser firefox.prefs)
