glproof_library(session glproof::check glproof::backend glproof::image glproof::cpu)
