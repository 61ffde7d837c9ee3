glproof_library(diagnosis glproof::query glproof::advice Boost::headers)
