glproof_tests(probes glproof::catalog glproof::session)
