glproof_tests(scenes glproof::scenes glproof::image)
