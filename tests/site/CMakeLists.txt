glproof_tests(site glproof::site)
