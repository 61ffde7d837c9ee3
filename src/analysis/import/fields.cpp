#include "analysis/import/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/device.hpp"
#include "core/spec/capabilities.hpp"

namespace glproof::import {

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
  const std::size_t first = text.find_first_not_of(unwanted);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(unwanted) + 1 - first);
}

std::string text_of(const nlohmann::json& object, std::string_view key) {
  const auto found = object.find(key);
  if (found == object.end()) return "";
  if (found->is_string()) return *found;
  return found->is_number() ? found->dump() : "";
}

std::optional<std::vector<std::string>> extensions_of(const nlohmann::json& object, std::string_view key) {
  const auto found = object.find(key);
  if (found == object.end() || !found->is_array()) return std::nullopt;
  std::vector<std::string> names;
  for (const nlohmann::json& item : *found) {
    if (!item.is_string()) throw InputError(fmt::format("\"{}\" holds {} in place of a name", key, item.type_name()));
    if (const auto name = trimmed(item.get_ref<const std::string&>()); !name.empty()) names.emplace_back(name);
  }
  return names.empty() ? std::nullopt : std::optional(std::move(names));
}

void add_limit(report::Context& context, std::string_view name, std::string_view value) {
  std::string digits(trimmed(value));
  // Only a comma before a group of three digits separates thousands.
  for (std::size_t comma = digits.size(); comma > 4 && digits[comma - 4] == ','; comma -= 4) digits.erase(comma - 4, 1);
  const bool is_hex = digits.starts_with("0x");
  const char* const end = digits.data() + digits.size();
  double number = 0;
  const auto [stop, error] = std::from_chars(digits.data() + (is_hex ? 2 : 0), end, number,
                                             is_hex ? std::chars_format::hex : std::chars_format::general);
  if (error != std::errc() || stop != end || !std::isfinite(number)) return;
  // A negative maximum is a large one that overflowed the other tool's 32-bit integer.
  if (number < 0 && name.starts_with("GL_MAX_")) return;
  context.limits.insert_or_assign(std::string(name), number);
}

Api api_of(std::string_view version, Api otherwise) {
  const std::string lower = lower_case(version);
  if (lower.starts_with("opengl es")) return spec::parse_version(version).major == 1 ? Api::gles1 : Api::gles;
  return lower.find("core profile") == std::string::npos ? otherwise : Api::gl_core;
}

Api api_by_extensions(const report::Context& context) {
  const bool is_core = spec::parse_version(context.version) >= spec::Version{3, 2} && context.extensions &&
                       context.version.find("Compatibility") == std::string::npos &&
                       std::ranges::count(*context.extensions, "GL_ARB_compatibility") == 0;
  return api_of(context.version, is_core ? Api::gl_core : Api::gl_compat);
}

report::Report report_from(std::string source, report::Context context) {
  if (context.version.empty()) throw InputError(fmt::format("{} output without an OpenGL version", source));
  if (context.renderer.empty() && context.vendor.empty()) {
    throw InputError(fmt::format("{} output without the renderer, so the device is unknown", source));
  }
  context.software = report::is_software_renderer(context.renderer);
  // With no tool version and no date of ours, importing again gives the same bytes, even after an upgrade.
  report::Report report{.tool = {.name = "glproof"}, .source = std::move(source)};
  report.contexts.push_back(std::move(context));
  return report;
}

}  // namespace glproof::import
