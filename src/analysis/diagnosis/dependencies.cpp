#include "analysis/diagnosis/dependencies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>
#include <iterator>
#include <map>

#include "probes/formats/operations.hpp"

namespace glproof::diagnosis {
namespace {

using Names = std::vector<std::string>;
using NamesByCheck = std::map<std::string_view, Names>;

/// These operations of the family `format` need no target.
bool only_samples(const engine::Id& id) {
  constexpr auto operations = std::to_array<std::string_view>({"store", "linear", "mipmap", "npot"});
  return id.family() == "format" && std::ranges::count(operations, id.axis("operation")) > 0;
}

/// A check whose axes name one of these features builds on the plainest use of it, in its own format if it has one.
Names plainest_cases_of(std::string_view word, std::string_view format) {
  const auto on_format = [&](std::string_view operation) {
    return format_check(format.empty() ? "rgba8" : format, operation);
  };
  if (word == "linear" || word == "mipmap" || word == "npot" || word == "blend") return {on_format(word)};
  if (word == "msaa" || word == "multisampled" || word == "resolve") return {"blit/offset", on_format("msaa")};
  if (word == "blit") return {"blit/offset"};
  if (word == "cube" || word == "3d") return {fmt::format("texture/{}/upload", word)};
  if (word == "uniform" || word == "storage") return {fmt::format("buffer/{}/data", word)};
  return {};
}

/// The check of a family that does one operation on the same texture target as `id`.
std::string on_same_target(const engine::Id& id, std::string_view family, const char* operation) {
  return engine::Id(family, {{"target", std::string(id.axis("target"))}, {"operation", operation}}).name();
}

Names trials_on_target(const engine::Id& id) {
  const std::string_view operation = id.axis("operation");
  if (id.family() == "copy") {
    if (operation == "tex-image" || operation == "direct-state") return {on_same_target(id, "copy", "sub-image")};
    if (operation == "image") return {on_same_target(id, "copy", "blit")};
    return {operation == "image-formats" ? "texture/2d/update" : on_same_target(id, "texture", "render")};
  }
  if (operation == "render") return {"format/rgba8/render", on_same_target(id, "copy", "sub-image")};
  if (operation == "layered") return {on_same_target(id, "texture", "render")};
  constexpr auto cured_by_uploading = std::to_array<std::string_view>(
      {"update", "any-order", "redefine", "storage", "compressed", "direct-state", "generate", "clear"});
  return std::ranges::count(cured_by_uploading, operation) > 0 ? Names{on_same_target(id, "texture", "upload")}
                                                               : Names{};
}

}  // namespace

std::string format_check(std::string_view format, std::string_view operation) {
  return probes::format_id(std::string(format), std::string(operation).c_str()).name();
}

Names basic_checks() { return {format_check("rgba8", "store"), format_check("rgba8", "render")}; }

Names prerequisites_of(const engine::Id& id) {
  static const NamesByCheck particular{
      {"fbo/srgb-clear", {"format/srgb8_alpha8/store", "format/srgb8_alpha8/render"}},
      {"fbo/srgb-resolve", {"format/srgb8_alpha8/store", "format/srgb8_alpha8/render", "format/srgb8_alpha8/msaa"}},
      {"glsl/sampler-precision/default", {"format/rgba32f/store"}},
      {"glsl/sampler-precision/highp", {"format/rgba32f/store"}},
      {"raster/window-surface", {"format/rgba8/blend"}},
  };
  const auto found = particular.find(id.name());
  Names names = found == particular.end() ? Names() : found->second;
  const std::string_view format = id.axis("format");
  if (!format.empty()) {
    names.push_back(format_check(format, "store"));
    if (!only_samples(id)) names.push_back(format_check(format, "render"));
  }
  if (id.family() == "texture" || id.family() == "copy") names.push_back(on_same_target(id, "texture", "upload"));
  if (id.family() == "blit") names.emplace_back("blit/offset");
  if (!id.axis("builtin").empty())
    names.push_back(engine::Id("glsl", {{"version", std::string(id.axis("version"))}}).name());
  for (const engine::Id::Axis& axis : id.axes()) {
    std::vector<std::string> words;
    boost::split(words, axis.value, [](char letter) { return letter == '-'; });
    for (const std::string& word : words) std::ranges::copy(plainest_cases_of(word, format), std::back_inserter(names));
  }
  std::erase(names, id.name());
  return names;
}

Names trials_of_remedy(const engine::Id& id) {
  if (id.family() == "format") {
    const std::string_view format = id.axis("format"), operation = id.axis("operation");
    if (operation == "store" || operation == "render") return {format_check("rgba8", operation)};
    if (operation == "blend" || operation == "msaa") return {format_check(format, "render")};
    if (operation == "readback") return {format_check(format, "store"), format_check("rgba8", "readback")};
    if (operation == "mipmap") return {format_check(format, "npot")};  // It uploads each level.
    return {format_check(format, "store")};  // With GL_NEAREST and GL_CLAMP_TO_EDGE, in a power of two.
  }
  if (id.family() == "texture" || id.family() == "copy") return trials_on_target(id);
  static const NamesByCheck particular{
      {"fbo/depth", {"fbo/depth-stencil/packed"}},
      {"fbo/stencil", {"fbo/depth-stencil/packed"}},
      {"fbo/depth-stencil/separate", {"fbo/depth-stencil/packed"}},
      {"fbo/depth-stencil/packed", {"fbo/depth-stencil/separate"}},
      {"fbo/status/unsupported", {"fbo/depth-stencil/packed"}},
      {"fbo/core-entry-points", {"raster/copy-to-texture"}},
      {"fbo/ext-entry-points", {"raster/copy-to-texture"}},
      {"fbo/oes-entry-points", {"raster/copy-to-texture"}},
      {"fbo/multiple-targets", {"format/rgba8/render"}},
      {"fbo/texture-barrier", {"format/rgba8/render"}},
      {"fbo/srgb-clear", {"format/srgb8_alpha8/render"}},
      {"fbo/srgb-resolve", {"format/rgba16f/msaa"}},
      {"glsl/precision/mediump", {"glsl/precision/highp"}},
      {"glsl/sampler-precision/default", {"glsl/sampler-precision/highp"}},
      {"raster/window-surface", {"format/rgba8/render", "format/rgba8/blend"}},
      {"raster/copy-to-texture", {"format/rgba8/render"}},
      {"raster/read-bgra", {"format/rgba8/readback"}},
      {"raster/pack-alignment", {"format/rgba8/readback"}},
      {"raster/point-centers", {"format/rgba8/store"}},
  };
  const auto found = particular.find(id.name());
  return found == particular.end() ? Names() : found->second;
}

}  // namespace glproof::diagnosis
