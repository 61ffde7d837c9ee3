glproof_library(formats_checks glproof::check)
