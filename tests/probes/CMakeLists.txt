glproof_tests(probes glproof::spec)
