glproof_library(gate glproof::catalog glproof::stats glproof::store glproof::identity)
