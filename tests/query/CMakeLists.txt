glproof_tests(query glproof::query)
