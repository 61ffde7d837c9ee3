glproof_library(suite glproof::pipeline)
