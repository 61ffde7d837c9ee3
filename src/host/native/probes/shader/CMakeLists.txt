glproof_executable(glproof-shader glproof::session glproof::shader_files glproof::shader_checks)
