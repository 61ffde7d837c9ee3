// Which levels are sampled, and making them.
#include <fmt/format.h>

#include <algorithm>

#include "probes/textures/model/checks.hpp"
#include "probes/textures/targets/common.hpp"

namespace glproof::probes::textures {
namespace {

/// Asks for each level in turn, and must get the nearest from `first` to `last`.
void expect_levels_within(Gpu& gpu, const KnownTexture& texture, int first, int last, std::string_view what) {
  std::vector<Run> runs;
  const std::vector<Box> images = texture.images();
  runs.reserve(images.size());
  for (const Box& image : images) runs.push_back(texture.run_at(image.level, image.origin.z));
  const Image seen = gpu.tool<Viewer>().look(plain_lookup(texture.target()), runs, [&] { texture.object().bind(); });
  for (std::size_t i = 0; i < images.size(); ++i) {
    expect({seen.texels[2 * i]}, {texture.shown(std::clamp(images[i].level, first, last), glm::ivec3(0))},
           fmt::format("{}, at the scale of level {} in layer {}", what, images[i].level, images[i].origin.z));
  }
}

void level_range(Gpu& gpu, const Target& target) {
  KnownTexture texture = with_plain_levels(gpu, {target.value});
  const int top = texture.level_count() - 1;
  for (const auto& [base, last] : {std::pair{1, 2}, {2, top}, {0, 1}, {0, top}}) {
    texture.use_levels(base, last);
    expect_levels_within(gpu, texture, base, last, fmt::format("levels {} to {}", base, last));
  }
  if (target.value == GL_TEXTURE_2D) {
    texture.set(GL_TEXTURE_MIN_LOD, 1);
    texture.set(GL_TEXTURE_MAX_LOD, 3);
    expect_levels_within(gpu, texture, 1, 3, "a level of detail clamped to 1 to 3");
  }

  KnownTexture partial(gpu, {target.value});
  partial.use_levels(1, 2);
  for (const int level : {1, 2}) partial.define(partial.whole(level));
  partial.expect_contents("only levels 1 and 2 given");
}

void generate(Gpu& gpu, const Target& target) {
  KnownTexture texture(gpu, {target.value});
  texture.use_levels();
  texture.define(texture.whole(), halves(texture));
  texture.generate();
  texture.expect_contents();
  texture.update(texture.whole(), halves(texture));
  texture.generate();
  texture.expect_contents("over older levels");
  if (!gpu.driver.has(facilities().level_range)) return;

  KnownTexture limited = KnownTexture::mipmapped(gpu, {target.value});
  limited.update(limited.whole(1), halves(limited, 1));
  limited.use_levels(1, 2);
  limited.generate();
  limited.use_levels(0, limited.level_count() - 1);
  limited.expect_contents("only level 2 from level 1");
}

}  // namespace

Block<Color> halves(KnownTexture& texture, int level) {
  const glm::ivec3 size = texture.size(level);
  const Block<Color> colors = texture.fresh({2, 1, size.z});
  Block<Color> block(size, Color(0));
  for_each_place(size, [&](glm::ivec3 place) {
    const glm::ivec3 half = 2 * place / size;
    const int layer = texture.target().layers == Layers::slices ? half.z : place.z;
    block.at(place) = {colors.texels[half.x].r, colors.texels[half.y].g, colors.at({0, 0, layer}).b,
                       colors.texels[0].a};
  });
  return block;
}

KnownTexture with_plain_levels(Gpu& gpu, const Shape& shape) {
  KnownTexture texture(gpu, shape);
  for (int level = 0; level < texture.level_count(); ++level)
    texture.define(texture.whole(level), Block(texture.size(level), texture.fresh_color()));
  texture.use_levels();
  return texture;
}

Checks level_checks() {
  const auto has_levels = [](const Target& target) { return target.has_levels(); };
  return for_each_target(
      "texture",
      {{"level-range",
        level_range,
        [](const Target& target) { return target.exists & facilities().level_range; },
        {"Limits {} by its base and maximum level, and samples it at every scale.",
         "Give a whole chain of levels, and clamp the level in the shader.",
         "Streaming levels into {} shows the wrong level, or black."},
        has_levels},
       {"generate",
        generate,
        [](const Target& target) { return target.exists & rules::fbo; },
        {"Generates the mipmaps of {}. Each texel must lie among those below it, and other levels must not change.",
         "Make the levels on the CPU and upload them.", "Seen from afar, {} has wrong colours."},
        has_levels}});
}

}  // namespace glproof::probes::textures
