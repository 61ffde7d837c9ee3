glproof_library(texture_copies glproof::texture_model)
