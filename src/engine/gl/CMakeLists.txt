glproof_library(gl glproof::reference glproof::report glad::glad)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
glproof_embed(glproof_gl ${shaders})
