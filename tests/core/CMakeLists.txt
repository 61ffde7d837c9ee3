glproof_tests(core glproof::catalog glproof::protocol)
