// Reports of opengles.gpuinfo.org. Fields are copied by name, so the submitter, the sensors and whatever else a
// report says about its owner stay behind.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/import/fields.hpp"
#include "analysis/import/importers.hpp"

namespace glproof::import {
namespace {

/// "2015-02-02 02:29:22" as a report's date. The database names no time zone, so UTC is assumed.
std::string date_from(std::string text) {
  std::ranges::replace(text, ' ', 'T');
  std::ranges::replace(text, '/', '-');
  return report::is_utc_time(text + 'Z') ? text + 'Z' : "";
}

report::System system_from(const nlohmann::json& device) {
  const std::string android = text_of(device, "Android version");
  const std::string cores = text_of(device, "CPU cores");
  const std::string megahertz = text_of(device, "CPU speed (MHz)");
  return {.os = android.empty() ? "" : "Android " + android,
          .arch = text_of(device, "CPU architecture"),
          .cpu = cores.empty() || megahertz.empty() ? "" : fmt::format("{} cores at {} MHz", cores, megahertz),
          .model = text_of(device, "Device")};
}

}  // namespace

void read_gpuinfo(const nlohmann::json& object, Converted& converted) {
  const auto strings = object.find("OpenGL ES renderer");
  if (strings == object.end()) return;
  report::Context context{.vendor = text_of(*strings, "GL_VENDOR"),
                          .renderer = text_of(*strings, "GL_RENDERER"),
                          .version = text_of(*strings, "GL_VERSION"),
                          .glsl_version = text_of(*strings, "GL_SHADING_LANGUAGE_VERSION"),
                          .extensions = extensions_of(object, "extensions")};
  context.api = api_of(context.version, Api::gles);
  for (const auto& [title, block] : object.items()) {
    if (!title.ends_with(" capabilities") || !block.is_object()) continue;
    for (const auto& limit : block.items()) {
      if (limit.key().starts_with("GL_")) add_limit(context, limit.key(), text_of(block, limit.key()));
    }
  }
  report::Report& report = converted.reports.emplace_back(report_from("gpuinfo", std::move(context)));
  if (const auto device = object.find("Device"); device != object.end()) {
    const std::string date = text_of(*device, "Submitted at");
    report.created = date_from(date);
    if (report.created.empty() && !date.empty()) {
      converted.notes.push_back(fmt::format("left out the date \"{:.40}\", which is not YYYY-MM-DD hh:mm:ss", date));
    }
    report.system = system_from(*device);
  }
}

}  // namespace glproof::import
