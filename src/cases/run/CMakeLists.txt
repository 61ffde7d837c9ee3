glproof_library(cases glproof::case_format glproof::check)
