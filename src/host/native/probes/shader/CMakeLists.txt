glproof_executable(glproof-shader glproof::session glproof::shader_checks)
