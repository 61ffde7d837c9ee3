find_package(PkgConfig REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)

glproof_library(http glproof::system PkgConfig::microhttpd)
