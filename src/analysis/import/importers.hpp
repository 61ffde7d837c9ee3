#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "analysis/import/import.hpp"

namespace glproof::import {

/// The text of glxinfo, eglinfo and wflinfo, which all print the same kind of lines.
Converted read_dump(std::string_view text);

// A JSON importer adds nothing for an object that is not its tool's.
void read_gpuinfo(const nlohmann::json& object, Converted& converted);
void read_wflinfo_json(const nlohmann::json& object, Converted& converted);

}  // namespace glproof::import
