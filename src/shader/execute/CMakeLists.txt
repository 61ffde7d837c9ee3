glproof_library(shader_execute glproof::shader_spirv glproof::shader)
