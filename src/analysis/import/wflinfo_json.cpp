// The output of `wflinfo --format json`.

#include <nlohmann/json.hpp>

#include "analysis/import/fields.hpp"
#include "analysis/import/importers.hpp"

namespace glproof::import {

void read_wflinfo_json(const nlohmann::json& object, Converted& converted) {
  const auto strings = object.find("OpenGL");
  if (strings == object.end() || !object.contains("waffle")) return;
  report::Context context{.vendor = text_of(*strings, "vendor string"),
                          .renderer = text_of(*strings, "renderer string"),
                          .version = text_of(*strings, "version string"),
                          .glsl_version = text_of(*strings, "shading language version string"),
                          .extensions = extensions_of(*strings, "extensions")};
  if (context.glsl_version == "None") context.glsl_version.clear();
  context.api = api_by_extensions(context);
  converted.reports.push_back(report_from("wflinfo", std::move(context)));
}

}  // namespace glproof::import
