find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(jpeg REQUIRED IMPORTED_TARGET libjpeg libexif)
find_path(STB_INCLUDE_DIR stb/stb_image.h REQUIRED)

glproof_library(image glproof::reference glproof::system PNG::PNG PkgConfig::jpeg Boost::headers)
target_include_directories(glproof_image SYSTEM PUBLIC ${STB_INCLUDE_DIR})
