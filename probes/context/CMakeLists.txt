glproof_executable(glproof-context glproof::harness)
