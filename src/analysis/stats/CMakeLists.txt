find_package(Boost 1.74 REQUIRED)
glproof_library(stats glproof::report Boost::headers)
