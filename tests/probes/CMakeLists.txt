glproof_tests(probes glproof::catalog)
