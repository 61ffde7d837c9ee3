glproof_tests(core glproof::reference glproof::protocol)
