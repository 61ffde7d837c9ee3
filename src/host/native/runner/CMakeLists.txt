glproof_library(runner glproof::child glproof::protocol glproof::catalog glproof::shader_checks glproof::case_checks)
