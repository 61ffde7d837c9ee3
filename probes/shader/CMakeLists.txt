glproof_executable(glproof-shader glproof::harness glproof::scenes)
