glproof_library(base fmt::fmt)
target_compile_definitions(glproof_base PUBLIC GLPROOF_VERSION="${PROJECT_VERSION}")
