glproof_library(case_checks glproof::cases)
