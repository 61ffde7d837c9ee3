find_package(Boost 1.81 REQUIRED)
glproof_library(import glproof::report glproof::spec Boost::headers)
