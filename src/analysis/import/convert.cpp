#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "analysis/import/import.hpp"
#include "analysis/import/importers.hpp"
#include "core/report/json.hpp"

namespace glproof::import {
namespace {

void read_own_report(const nlohmann::json& object, Converted& converted) {
  if (object.contains("schema_version")) converted.own_reports.push_back(report::validate(object));
}

struct JsonImporter {
  std::string_view mark;  ///< Text that every file of its kind holds.
  void (*read)(const nlohmann::json&, Converted&);
};

constexpr std::array json_importers{
    JsonImporter{R"("schema_version")", read_own_report}, JsonImporter{R"("OpenGL ES renderer")", read_gpuinfo},
    JsonImporter{R"("waffle")", read_wflinfo_json}, JsonImporter{R"("webgl1Renderer")", read_firefox_json}};

/// Takes the next JSON object off the front of `text`, passing over a prompt, prose or a fence. Empty at the end.
std::string_view next_object(std::string_view& text) {
  for (std::size_t brace = 0; (brace = text.find('{')) != std::string_view::npos; text.remove_prefix(1)) {
    text.remove_prefix(brace);
    const std::size_t first = text.find_first_not_of(" \t\r\n", 1);
    if (first != std::string_view::npos && text[first] == '"') break;
  }
  if (!text.starts_with('{')) return {};
  std::size_t length = 0;
  int depth = 0;
  bool in_string = false;
  do {
    const char letter = text[length++];
    if (letter == '"') in_string = !in_string;
    if (letter == '\\') ++length;
    if (!in_string) depth += static_cast<int>(letter == '{') - static_cast<int>(letter == '}');
  } while (depth > 0 && length < text.size());
  const std::string_view object = text.substr(0, length);
  text.remove_prefix(object.size());
  return object;
}

}  // namespace

Converted convert(std::string_view text) {
  Converted converted;
  std::string_view rest = text;
  for (std::string_view object = next_object(rest); !object.empty(); object = next_object(rest)) {
    const auto* const importer = std::ranges::find_if(
        json_importers, [&](const JsonImporter& known) { return object.find(known.mark) != std::string_view::npos; });
    if (importer != json_importers.end()) importer->read(report::parse_json(object), converted);
  }
  if (!converted.is_empty()) return converted;
  const Lines lines = bare_lines(text);
  Converted strings = read_gl_strings(lines);
  converted = read_dump(lines, strings.is_empty());
  // A bug report may give both glxinfo and an application's log, and then glxinfo says more.
  for (report::Report& report : strings.reports) {
    const auto is_same = [&](const report::Report& other) {
      return other.contexts[0].renderer == report.contexts[0].renderer;
    };
    if (std::ranges::none_of(converted.reports, is_same)) converted.reports.push_back(std::move(report));
  }
  std::ranges::move(strings.notes, std::back_inserter(converted.notes));
  return converted;
}

}  // namespace glproof::import
