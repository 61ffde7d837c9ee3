glproof_tests(stats glproof::history)
