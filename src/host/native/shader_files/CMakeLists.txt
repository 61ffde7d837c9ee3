glproof_library(shader_files glproof::shader_readers glproof::image)
