find_package(CURL REQUIRED)

glproof_library(collect glproof::site_folder CURL::libcurl glproof::http glproof::web_page)
glproof_embed(glproof_collect web/upload.html web/upload.js)
