glproof_library(check glproof::gl)
