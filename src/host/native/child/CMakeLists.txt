glproof_library(child glproof::system)
