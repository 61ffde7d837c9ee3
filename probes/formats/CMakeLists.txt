glproof_executable(glproof-formats glproof::harness)
