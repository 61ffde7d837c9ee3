glproof_library(workloads glproof::gl)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
glproof_embed(glproof_workloads ${shaders})
