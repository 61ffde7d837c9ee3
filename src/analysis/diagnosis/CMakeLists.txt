glproof_library(diagnosis glproof::catalog glproof::advice Boost::headers)
