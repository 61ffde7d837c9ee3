glproof_library(shader glproof::spec glproof::report)
glproof_embed(glproof_shader shadertoy.glsl)
target_compile_options(glproof_shader PRIVATE $<$<CONFIG:Release>:-O1>)
