glproof_executable(glproof-raster glproof::harness)
glproof_embed(glproof-raster point.glsl subtract.glsl)
