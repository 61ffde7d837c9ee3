glproof_tests(scenes glproof::scenes)
