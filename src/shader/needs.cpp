#include "shader/needs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "core/report/json.hpp"

namespace glproof::shader {
namespace {

using nlohmann::json;

json one_of(const std::string& name, const json& ways) {
  json need = ways.size() == 1 ? ways[0] : json{{"first_of", ways}};
  need["name"] = ways.size() == 1 ? fmt::format("{} in {}", name, need["name"].get<std::string>()) : name;
  return need;
}

json version_need(const Pipeline& pipeline, std::vector<spec::GlslVersion> versions) {
  std::reverse(versions.begin(), versions.end());
  const auto own = pipeline.passes[0].fragment.version ? pipeline.passes[0].fragment.version : pipeline.usual_version;
  std::stable_partition(versions.begin(), versions.end(), [&](const auto& version) { return version == own; });
  json ways = json::array();
  for (const spec::GlslVersion& version : versions)
    ways.push_back({{"name", "GLSL " + version.directive()}, {"check", "glsl/" + version.name()}});
  return one_of("the shaders", ways);
}

json format_ways(const std::vector<std::string>& formats, const std::vector<std::string>& operations) {
  json ways = json::array();
  for (const std::string& format : formats) {
    json checks = json::array();
    for (const std::string& operation : operations)
      checks.push_back({{"check", fmt::format("format/{}/{}", format, operation)}});
    ways.push_back({{"name", format}, {"all_of", std::move(checks)}});
  }
  return ways;
}

}  // namespace

std::vector<std::string> operations_for(const Pipeline& pipeline, Source source, Size size) {
  const bool is_buffer = source.kind == Source::Kind::buffer;
  const Sampled how = how_sampled(pipeline, source);
  const bool is_power_of_two = (size.width & (size.width - 1)) == 0 && (size.height & (size.height - 1)) == 0;
  std::vector<std::string> operations{is_buffer ? "render" : "store"};
  if (how.linearly) operations.emplace_back("linear");
  if (how.with_mipmaps && is_buffer) operations.emplace_back("mipmap");
  if ((how.with_mipmaps || how.with_wrapping) && !is_power_of_two) operations.emplace_back("npot");
  return operations;
}

std::string requirements_of(const Pipeline& pipeline, const std::string& name, Size whole, const Leeway& leeway) {
  std::map<json, std::vector<std::string>> sources_by_ways;  // So that buffers with the same needs share one.
  std::map<std::string, int> limits;
  const auto need_limit = [&](const char* limit, int least) { limits[limit] = std::max(limits[limit], least); };
  const auto add = [&](Source source, const std::vector<std::string>& formats, const char* size_limit) {
    const Size size = size_of(pipeline, source, whole);
    // Every device has a screen, though not every one promises a texture like it.
    if (!formats.empty())
      sources_by_ways[format_ways(formats, operations_for(pipeline, source, size))].push_back(
          name_of_source(pipeline, source));
    need_limit(size_limit, std::max(size.width, size.height));
  };
  for (int index = 0; index < std::ssize(pipeline.buffers); ++index) {
    const Buffer& buffer = pipeline.buffers[index];
    std::vector<std::string> formats{buffer.format.empty() ? buffer.widest : buffer.format};
    if (buffer.format.empty())
      formats.insert(formats.end(), leeway.formats[index].rbegin(), leeway.formats[index].rend());
    if (buffer.is_screen && buffer.format == "rgba8") formats.clear();
    add({Source::Kind::buffer, index}, formats, size_limit_for(Shape::flat));
  }
  for (int index = 0; index < std::ssize(pipeline.images); ++index) {
    const Image& image = pipeline.images[index];
    add({Source::Kind::image, index}, {image.format}, size_limit_for(image.shape));
  }
  for (const Pass& pass : pipeline.passes) {
    // Every context with shaders has one draw buffer and two texture units, and a report need not say so.
    if (pass.outputs.size() > 1) need_limit("GL_MAX_DRAW_BUFFERS", static_cast<int>(pass.outputs.size()));
    if (pass.inputs.size() > 2) need_limit("GL_MAX_TEXTURE_IMAGE_UNITS", static_cast<int>(pass.inputs.size()));
  }

  json needs = json::array({version_need(pipeline, leeway.versions)});
  for (const auto& [ways, sources] : sources_by_ways)
    needs.push_back(one_of(fmt::format("{}", fmt::join(sources, ", ")), ways));
  for (const auto& [limit, least] : limits) needs.push_back({{"limit", limit}, {"at_least", least}});
  std::vector<std::string> lines;
  for (const json& need : needs) lines.push_back(report::dump_json(need));
  return fmt::format("{{\n  \"name\": {},\n  \"needs\": [\n    {}\n  ]\n}}\n",
                     report::dump_json(fmt::format("{} at {}", name, size_text(whole))), fmt::join(lines, ",\n    "));
}

}  // namespace glproof::shader
