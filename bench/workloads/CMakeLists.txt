glproof_library(workloads glproof::compressed_checks glproof::timing)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
glproof_embed(glproof_workloads ${shaders})
