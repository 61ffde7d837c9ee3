glproof_tests(probes glproof::catalog glproof::backend)
