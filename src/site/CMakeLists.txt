glproof_library(site glproof::query glproof::advice glproof::diagnosis Boost::headers)

glproof_bundle(glproof_site web/site.js)
glproof_embed(glproof_site web/index.html web/page.css web/data.css ${CMAKE_CURRENT_BINARY_DIR}/site.js)
target_compile_options(glproof_site PRIVATE -Wno-overlength-strings)

# The registry tells a context that lacks an extension from one of an API that has no such thing.
file(STRINGS ${GLPROOF_GL_XML} extensions REGEX "<extension name=.* supported=")
list(TRANSFORM extensions REPLACE ".*name=(\"[^\"]+\").* supported=\"([^\"]+)\".*" "{\\1, \"|\\2|\"},")
list(JOIN extensions "\n" extensions)
file(CONFIGURE OUTPUT registry_extension_apis.inc CONTENT "${extensions}\n")
