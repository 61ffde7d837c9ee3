glproof_library(diagnosis glproof::catalog)
