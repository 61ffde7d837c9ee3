glproof_library(texture_transfers glproof::texture_model)
