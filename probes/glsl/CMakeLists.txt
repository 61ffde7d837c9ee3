glproof_executable(glproof-glsl glproof::harness)
glproof_embed(glproof-glsl version.glsl precision.glsl legacy.glsl)
