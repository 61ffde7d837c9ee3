glproof_library(identity glproof::report glproof::spec)
