glproof_library(store glproof::report glproof::system)
