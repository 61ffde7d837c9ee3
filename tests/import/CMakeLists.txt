glproof_tests(import glproof::import)
