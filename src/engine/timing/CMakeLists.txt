glproof_library(timing glproof::gl)
