glproof_library(case_format glproof::spec glad::names)
