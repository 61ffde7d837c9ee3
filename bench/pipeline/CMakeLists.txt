glproof_library(pipeline glproof::scenes glproof::glsl_checks glproof::shader)
