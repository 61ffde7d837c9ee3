list(TRANSFORM GLPROOF_PROBES REPLACE ".+" "glproof::\\0_checks" OUTPUT_VARIABLE all_checks)
glproof_library(catalog ${all_checks})
