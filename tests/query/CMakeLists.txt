glproof_tests(query glproof::query glproof::store)
