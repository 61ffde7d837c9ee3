glproof_library(gate glproof::stats)
