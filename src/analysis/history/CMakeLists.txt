glproof_library(history glproof::stats glproof::identity)
