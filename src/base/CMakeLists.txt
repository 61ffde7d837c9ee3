glproof_library(base glproof::platform Threads::Threads)
target_compile_definitions(glproof_base PUBLIC GLPROOF_VERSION="${PROJECT_VERSION}")
