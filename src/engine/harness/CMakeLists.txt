glproof_library(harness glproof::check glproof::backend)
