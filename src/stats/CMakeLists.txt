find_package(Boost 1.81 REQUIRED)
glproof_library(stats glproof::report Boost::headers)
