glproof_executable(glproof-scenes glproof::harness glproof::scenes)
