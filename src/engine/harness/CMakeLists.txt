glproof_library(harness glproof::check)
