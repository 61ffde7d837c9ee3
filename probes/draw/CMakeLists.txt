glproof_library(draw_checks glproof::cells)
