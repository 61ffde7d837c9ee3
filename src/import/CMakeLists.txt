find_package(Boost 1.74 REQUIRED)
glproof_library(import glproof::report glproof::spec Boost::headers)
