glproof_executable(glproof-compressed glproof::harness)
