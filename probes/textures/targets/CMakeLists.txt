glproof_library(texture_targets glproof::texture_model)
glproof_embed(glproof_texture_targets layered.glsl)
