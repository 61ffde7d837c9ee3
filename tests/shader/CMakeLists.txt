glproof_tests(shader glproof::shader glproof::shader_files)
