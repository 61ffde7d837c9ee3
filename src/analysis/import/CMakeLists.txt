glproof_library(import glproof::store glproof::spec Boost::headers)

# The registry's names of extensions tell a whole one from one that was cut off.
file(STRINGS ${GLPROOF_GL_XML} extensions REGEX "<extension name=")
string(REGEX MATCHALL "\"GL_[A-Za-z0-9_]+\"" extensions "${extensions}")
list(JOIN extensions ",\n" extensions)
file(CONFIGURE OUTPUT registry_extensions.inc CONTENT "${extensions}\n")
target_include_directories(glproof_import PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
