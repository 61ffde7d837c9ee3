glproof_library(advice glproof::report)
