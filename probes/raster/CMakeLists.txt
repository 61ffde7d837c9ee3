glproof_library(raster_checks glproof::check)
glproof_embed(glproof_raster_checks subtract.glsl)
