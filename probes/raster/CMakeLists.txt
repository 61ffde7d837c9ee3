glproof_executable(glproof-raster glproof::harness)
glproof_embed(glproof-raster subtract.glsl)
