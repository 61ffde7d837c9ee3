glproof_library(stats glproof::report Boost::headers)
