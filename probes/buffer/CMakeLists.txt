glproof_library(buffer_checks glproof::cells)
