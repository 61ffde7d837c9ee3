glproof_library(query glproof::identity glproof::diagnosis Boost::headers)

# The registry's names of limits tell a misspelt one from one that the reports happen to lack.
file(STRINGS ${GLPROOF_GL_XML} enums REGEX "<enum value=")
string(REGEX MATCHALL "\"GL_(M(AX|IN)_[A-Z0-9_]+|[A-Z0-9_]+_(RANGE|ALIGNMENT))\"" limits "${enums}")
list(REMOVE_DUPLICATES limits)
list(JOIN limits ",\n" limits)
file(CONFIGURE OUTPUT registry_limits.inc CONTENT "${limits}\n")
target_include_directories(glproof_query PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
