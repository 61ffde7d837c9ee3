glproof_library(spec glproof::base glad::names)
# Tables that are built once: optimising them only costs compile time.
target_compile_options(glproof_spec PRIVATE $<$<CONFIG:Release>:-O1>)
