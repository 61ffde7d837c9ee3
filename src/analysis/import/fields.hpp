#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/report/report.hpp"

// What every importer does to the values that it finds.
namespace glproof::import {

std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t");

/// A member as text, since converters store "9" as 9. Empty if it is absent or neither a string nor a number.
std::string text_of(const nlohmann::json& object, std::string_view key);

/// The names in an array member. Nothing if there are none, because every real driver lists some.
std::optional<std::vector<std::string>> extensions_of(const nlohmann::json& object, std::string_view key);

/// Records a limit given as "4096", "1,000,000" or "0x1000". Anything else leaves it unknown.
void add_limit(report::Context& context, std::string_view name, std::string_view value);

/// The API that a GL_VERSION string shows; `otherwise` for a desktop string that names no profile.
Api api_of(std::string_view version, Api otherwise);

/// Most tools do not print the profile, nor does NVIDIA's version string, so the extension list has to tell.
Api api_by_extensions(const report::Context& context);

/// A report of one context. Throws InputError if the context names no device or no version.
report::Report report_from(std::string source, report::Context context);

}  // namespace glproof::import
