glproof_executable(glproof-timer glproof::harness glproof::stats)
glproof_embed(glproof-timer busy.glsl)
