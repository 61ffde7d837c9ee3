glproof_library(shader_audit glproof::shader_execute)
