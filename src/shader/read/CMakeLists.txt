glproof_library(shader_readers glproof::shader_model)
glproof_embed(glproof_shader_readers isf.glsl host_precision.glsl shadertoy.glsl)
target_compile_options(glproof_shader_readers PRIVATE $<$<CONFIG:Release>:-O1>)
