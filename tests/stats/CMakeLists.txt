glproof_tests(stats glproof::stats)
