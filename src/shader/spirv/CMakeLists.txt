glproof_library(shader_spirv glproof::shader_machine)
