// The functions that name a level or a texel themselves.
#include <fmt/format.h>

#include <array>
#include <string_view>

#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

enum Function { by_level, by_gradient, by_texel, size_of };
constexpr std::array function_names{"textureLod", "textureGrad", "texelFetch", "textureSize"};

/// One program serves all the functions: `detail.w` picks one, and the rest of `detail` is its argument.
Lookup any_function(const Target& target) {
  const std::string_view place = target.swizzle;
  const std::size_t axes = place.size() - (target.layers == Layers::array ? 1 : 0);
  const std::string gradient = fmt::format("detail.{}", place.substr(0, axes));
  const std::string texel = place.size() == 1 ? "int" : fmt::format("ivec{}", place.size());
  const std::string fetch =
      target.is_cube() ? "vec4(0.0)" : fmt::format("texelFetch(image, {}(coordinate), int(detail.x + 0.5))", texel);
  return {target.sampler,
          fmt::format("detail.w < 0.5 ? textureLod(image, coordinate.{0}, detail.x) : "
                      "detail.w < 1.5 ? textureGrad(image, coordinate.{0}, {1}, {1} * 0.0) : detail.w < 2.5 ? {2} : "
                      "vec4(ivec4(textureSize(image, int(detail.x + 0.5)), ivec3(0))) / 255.0",
                      place, gradient, fetch)};
}

Color reported_size(const Target& target, glm::ivec3 size) {
  const int layers = target.dimensions < 3 ? 0 : target.is_cube() ? size.z / 6 : size.z;
  return Color(size.x, target.dimensions == 1 ? 0 : size.y, layers, 0) / 255.0;
}

void lookups(Gpu& gpu, const Target& target) {
  KnownTexture texture = KnownTexture::mipmapped(gpu, {target.value});
  // These functions count levels from the base level.
  for (const int base : {0, 1}) {
    texture.use_levels(base, texture.level_count() - 1);
    std::vector<Run> runs;
    std::vector<std::pair<std::string, Range>> answers;
    for (const Box& image : texture.images()) {
      if (image.level < base) continue;
      const glm::ivec3 size = texture.size(image.level), place(size.x / 2, (size.y - 1) / 2, image.origin.z);
      const glm::vec4 centre = target.coordinate(size, (glm::vec2(place) + 0.5F) / glm::vec2(size), place.z);
      const Run scale = texture.run_at(image.level, place.z);
      const glm::vec3 level(image.level - base, 0, 0);
      const auto ask = [&](Function function, glm::vec4 coordinate, glm::vec3 argument, const Range& answer) {
        runs.push_back(point(coordinate, {argument, static_cast<float>(function)}));
        answers.emplace_back(fmt::format("{} of level {} with base level {}, layer {}", function_names.at(function),
                                         image.level, base, place.z),
                             answer);
      };
      const Range texel = texture.shown(image.level, place);
      ask(by_level, centre, level, texel);
      ask(by_gradient, centre, (scale.to - scale.from) / 2.0F, texel);
      if (!target.is_cube()) ask(by_texel, {glm::vec3(place) + 0.5F, 0}, level, texel);
      ask(size_of, centre, level, reference::around(reported_size(target, size), 0.5 / 255));
    }
    const Image seen = gpu.tool<Viewer>().look(any_function(target), runs, [&] { texture.object().bind(); });
    for (std::size_t i = 0; i < answers.size(); ++i) expect({seen.texels[i]}, {answers[i].second}, answers[i].first);
  }
}

}  // namespace

Checks lookup_checks() {
  return for_each_target("texture", {{"lookups",
                                      lookups,
                                      [](const Target& target) { return target.exists & facilities().version_3; },
                                      {"Calls textureLod, textureGrad, texelFetch and textureSize on each image of {}.",
                                       "Use the function that the evidence does not name, and pass sizes as uniforms.",
                                       "Shaders that pick a level or a texel of {} get another."},
                                      [](const Target& target) { return target.has_levels(); }}});
}

}  // namespace glproof::probes::textures
