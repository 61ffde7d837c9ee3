find_package(CURL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)

glproof_library(collect glproof::site CURL::libcurl PkgConfig::microhttpd)
glproof_embed(glproof_collect web/upload.html web/upload.js)
