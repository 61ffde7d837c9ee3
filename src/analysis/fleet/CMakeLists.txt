glproof_library(fleet glproof::query glproof::store)
