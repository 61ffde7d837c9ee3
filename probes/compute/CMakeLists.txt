glproof_library(compute_checks glproof::cells)
