glproof_library(fbo_checks glproof::check)
glproof_embed(glproof_fbo_checks feedback.glsl)
