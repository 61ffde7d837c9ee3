glproof_tests(runner)
