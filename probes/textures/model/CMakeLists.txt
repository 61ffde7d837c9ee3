glproof_library(texture_model glproof::check)
glproof_embed(glproof_texture_model viewer.glsl)
