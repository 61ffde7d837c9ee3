glproof_library(builtin_checks glproof::case_sweep)
