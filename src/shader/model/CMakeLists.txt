glproof_library(shader_model glproof::reference glproof::report)
