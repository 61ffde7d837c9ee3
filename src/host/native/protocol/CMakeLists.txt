glproof_library(protocol glproof::report glproof::system CLI11::CLI11)
target_compile_options(glproof_protocol PRIVATE $<$<CONFIG:Release>:-O1>)
