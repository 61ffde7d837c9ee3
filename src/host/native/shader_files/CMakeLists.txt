glproof_library(shader_files glproof::shader_readers glproof::shader glproof::image)
