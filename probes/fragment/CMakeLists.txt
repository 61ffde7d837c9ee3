glproof_library(fragment_checks glproof::cells)
