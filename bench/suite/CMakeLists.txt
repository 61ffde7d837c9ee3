glproof_library(suite glproof::scenes)
