glproof_library(shader glproof::shader_model)
