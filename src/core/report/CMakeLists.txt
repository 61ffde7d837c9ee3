glproof_library(report glproof::base nlohmann_json::nlohmann_json)
