#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

// The page that runs glproof in a browser. It is built from src/host/web, and installed as a file.
namespace glproof::web_page {

bool is_installed();

/// `settings` is as the type `Settings` in src/host/web/page/types.d.ts. Throws InputError unless it is installed.
std::string text(const nlohmann::json& settings);

/// Whether a file is such a page, of any release.
bool is_own(const std::filesystem::path& file);

}  // namespace glproof::web_page
