// The record of a KnownTexture, and the comparison with it. texture_calls.cpp has the calls that change the texture.
#include "probes/textures/model/known_texture.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/common.hpp>
#include <limits>

#include "core/reference/patterns.hpp"

namespace glproof::probes::textures {
namespace {

/// The seed of each pattern. It starts again with each check, so that its evidence is the same however it is run.
std::uint32_t patterns_made = 0;

/// A texel that is looked at, and its level.
struct Sight {
  int level;
  glm::ivec3 place;
};

/// Along the longer axis, the last level is the only one of a single texel.
int scanned_axis(glm::ivec3 size) { return size.y > size.x ? 1 : 0; }

std::string place_text(const Target& target, const Sight& sight) {
  constexpr std::array faces{"+X", "-X", "+Y", "-Y", "+Z", "-Z"};
  const int z = sight.place.z;
  std::string level = fmt::format("level {}", sight.level);
  if (target.layers == Layers::none) return level;
  if (target.layers == Layers::faces) return fmt::format("{}, face {}", level, faces.at(z));
  return fmt::format("{}, layer {}", level, z);
}

}  // namespace

void restart_patterns() { patterns_made = 0; }

Range anything() { return reference::around(Color(0), std::numeric_limits<double>::infinity()); }

void KnownTexture::reshape(const Shape& shape) {
  format_ = &spec::format(shape.format);
  const gl::Driver& driver = gpu_->driver;
  bits_ = driver.has(format_->support.required)
              ? format_->bits
              : gl::owed_bits(driver, gl::make_texture(driver, *format_, Size{1, 1}), *format_);
  const glm::ivec3 first = shape.size.x == 0 ? target_->usual_size : shape.size;
  levels_.clear();
  for (int level = 0; level < target_->level_count(first); ++level)
    levels_.emplace_back(target_->level_size(first, level), anything());
}

std::vector<Box> KnownTexture::images() const {
  std::vector<Box> all;
  for (int level = 0; level < level_count(); ++level) {
    for (int layer = 0; layer < size(level).z; ++layer) all.push_back(whole(level).in_layer(layer));
  }
  return all;
}

Block<Color> KnownTexture::fresh(glm::ivec3 size) {
  const Color greatest = format_->is_integer() ? glm::min(reference::limits_of(*format_).high, 127.0) : Color(1);
  Block<Color> block(size, Color(0));
  reference::Xorshift random(++patterns_made);
  for (Color& texel : block.texels)
    texel = reference::quantize(*format_, Color{random(), random(), random(), random()} * greatest);
  return block;
}

Range KnownTexture::within(const Color& stored, double steps) const {
  return reference::around(stored, reference::step_at(*format_, bits_, stored) * (format_->is_integer() ? 0 : steps));
}

void KnownTexture::note(const Box& box, const Block<Range>& values) {
  for_each_place(box.size, [&](glm::ivec3 place) { levels_.at(box.level).at(box.origin + place) = values.at(place); });
}

void KnownTexture::note(const Box& box, const Block<Color>& texels) {
  for_each_place(box.size,
                 [&](glm::ivec3 place) { levels_.at(box.level).at(box.origin + place) = within(texels.at(place)); });
}

Range KnownTexture::shown(const Range& stored) const {
  const Range sampled = reference::as_sampled(*format_, stored);
  if (format_->is_integer()) return Range{sampled.low / 255.0, sampled.high / 255.0}.widened(Color(1.001 / 255));
  return sampled.widened(Color(1.001 / 255));  // An 8-bit target may round either way.
}

Run KnownTexture::run_at(int level_of_detail, int layer) const {
  // A little short, so that both pixels stay within a cube's face.
  glm::vec2 reach(0);
  const int axis = scanned_axis(size());
  reach[axis] = 0.9F * std::ldexp(1.0F, level_of_detail) / static_cast<float>(size()[axis]);
  const glm::ivec3 level = size(level_of_detail);
  return {target_->coordinate(level, 0.5F - reach, layer), target_->coordinate(level, 0.5F + reach, layer), 2};
}

void KnownTexture::expect_contents(std::string_view what, const std::function<void()>& prepare) const {
  const int along = scanned_axis(size()), across = 1 - along;
  std::vector<Run> runs;
  std::vector<Sight> sights;
  for (const Box& image : images()) {
    if (image.level < base_ || image.level > last_) continue;
    const glm::ivec3 level = size(image.level);
    for (int line = 0; line < level[across]; ++line) {
      glm::vec2 from(0), to(1);
      from[across] = to[across] = (static_cast<float>(line) + 0.5F) / static_cast<float>(level[across]);
      const int layer = image.origin.z;
      runs.push_back(level[along] == 1 ? run_at(image.level, layer)
                                       : Run{target_->coordinate(level, from, layer),
                                             target_->coordinate(level, to, layer), level[along]});
      for (int pixel = 0; pixel < runs.back().pixels; ++pixel) {
        glm::ivec3 place(0, 0, layer);
        place[along] = std::min(pixel, level[along] - 1);
        place[across] = line;
        sights.push_back({image.level, place});
      }
    }
  }
  const Image seen = gpu_->tool<Viewer>().look(plain_lookup(*target_, gl::numbers_of(*format_)), runs, [&] {
    object_.bind();
    if (prepare) prepare();
  });
  for (std::size_t i = 0; i < sights.size(); ++i) try {
      engine::expect_pixel(seen.texels[i], shown(sights[i].level, sights[i].place), sights[i].place);
    } catch (const gl::Wrong& wrong) {
      throw wrong.within(place_text(*target_, sights[i])).within(what);
    }
}

}  // namespace glproof::probes::textures
