glproof_tests(advice glproof::advice)
