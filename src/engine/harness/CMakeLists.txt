glproof_library(harness glproof::gl)
