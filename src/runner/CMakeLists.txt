find_package(PkgConfig REQUIRED)
pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv)

glproof_library(runner glproof::protocol glproof::spec PkgConfig::libuv)
