glproof_tests(matrix glproof::matrix)
