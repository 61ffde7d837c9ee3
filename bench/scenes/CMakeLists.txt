glproof_library(scenes glproof::workloads glproof::glsl_checks glproof::shader)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
glproof_embed(glproof_scenes ${shaders})
