glproof_library(runner glproof::protocol glproof::catalog)
