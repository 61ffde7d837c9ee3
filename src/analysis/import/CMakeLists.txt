find_package(Boost 1.74 REQUIRED)
glproof_library(import glproof::store glproof::spec Boost::headers)
