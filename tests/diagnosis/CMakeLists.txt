glproof_tests(diagnosis glproof::diagnosis glproof::store)
