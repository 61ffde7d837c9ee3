glproof_executable(glproof-timer glproof::harness)
glproof_embed(glproof-timer busy.glsl)
