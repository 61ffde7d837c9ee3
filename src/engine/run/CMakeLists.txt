glproof_library(run glproof::report)
