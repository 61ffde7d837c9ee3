glproof_library(site_folder glproof::site glproof::history glproof::fleet)
