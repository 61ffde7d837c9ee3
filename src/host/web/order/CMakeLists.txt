glproof_library(order glproof::shader_model glproof::case_format glproof::report)
