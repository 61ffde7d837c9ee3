glproof_library(scenes glproof::workloads)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
glproof_embed(glproof_scenes ${shaders})
