glproof_library(cells glproof::check)
glproof_embed(glproof_cells tinted_vertex.glsl tinted_fragment.glsl)
