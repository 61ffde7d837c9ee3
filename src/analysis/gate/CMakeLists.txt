glproof_library(gate glproof::stats glproof::store)
