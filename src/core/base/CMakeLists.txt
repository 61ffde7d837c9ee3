glproof_library(base fmt::fmt Boost::headers)
target_compile_definitions(glproof_base PUBLIC GLPROOF_VERSION="${PROJECT_VERSION}")
