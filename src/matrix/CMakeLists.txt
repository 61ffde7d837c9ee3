glproof_library(matrix glproof::report)
