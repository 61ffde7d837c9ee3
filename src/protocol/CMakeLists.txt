glproof_library(protocol glproof::report CLI11::CLI11)
target_compile_options(glproof_protocol PRIVATE $<$<CONFIG:Release>:-O1>)
