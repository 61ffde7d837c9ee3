glproof_tests(scenes glproof::image glproof::shader)
