glproof_library(context_checks glproof::check)
