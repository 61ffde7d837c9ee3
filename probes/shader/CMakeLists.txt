glproof_library(shader_checks glproof::pipeline)
