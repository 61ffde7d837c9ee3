glproof_tests(site glproof::site_folder)
