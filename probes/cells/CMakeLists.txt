glproof_library(cells glproof::check)
glproof_embed(glproof_cells tinted.glsl)
