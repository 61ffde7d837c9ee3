glproof_executable(glproof-case glproof::session glproof::case_checks)
