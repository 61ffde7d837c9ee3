glproof_library(catalog ${all_checks})
