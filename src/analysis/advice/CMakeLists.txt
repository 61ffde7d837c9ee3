glproof_library(advice glproof::report glproof::spec)
