glproof_library(protocol glproof::run glproof::system CLI11::CLI11)
target_compile_options(glproof_protocol PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(glproof_protocol PUBLIC glproof::case_format)
