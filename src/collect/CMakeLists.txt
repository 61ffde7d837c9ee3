find_package(CURL REQUIRED)

glproof_library(collect glproof::site CURL::libcurl glproof::http)
glproof_embed(glproof_collect web/upload.html web/upload.js)
