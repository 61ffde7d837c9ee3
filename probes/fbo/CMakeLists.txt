glproof_executable(glproof-fbo glproof::harness)
glproof_embed(glproof-fbo feedback.glsl)
