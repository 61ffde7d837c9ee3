glproof_library(glsl_checks glproof::check)
glproof_embed(glproof_glsl_checks version.glsl precision.glsl legacy.glsl)
