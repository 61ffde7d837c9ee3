glproof_library(scenes_checks glproof::check glproof::scenes)
