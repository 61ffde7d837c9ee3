#include "shader/machine/texture.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "core/reference/precision.hpp"
#include "core/reference/wrap.hpp"
#include "shader/machine/math.hpp"

namespace glproof::shader {
namespace {

/// dEQP's texture filtering tests ask for 7 bits between two texels.
constexpr float places_between_texels = 128;

float finite(float x) { return std::isnan(x) ? 0 : math::within(x, -1e15F, 1e15F); }

glm::vec4 texel_at(const Texture& texture, const Level& level, int x, int row) {
  glm::vec4 texel;
  std::memcpy(&texel.x,
              &level.pixels.data[(static_cast<std::size_t>(row) * level.pixels.size.width + x) * sizeof texel],
              sizeof texel);
  for (int channel = 0; texture.is_srgb && channel < 3; ++channel)
    texel[channel] = static_cast<float>(reference::srgb_to_linear(texel[channel]));
  return texel;
}

/// A face of a cube map, as the directions of its s, its t and its middle (table 8.19).
struct Face {
  glm::vec3 s, t, middle;
};

const std::array<Face, 6> faces{{{{0, 0, -1}, {0, -1, 0}, {1, 0, 0}},
                                 {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},
                                 {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
                                 {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
                                 {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},
                                 {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}}};

int face_towards(glm::vec3 direction) {
  const glm::vec3 size = glm::abs(direction);
  const int axis = size.z >= size.x && size.z >= size.y ? 2 : size.y >= size.x ? 1 : 0;
  return 2 * axis + (direction[axis] < 0 ? 1 : 0);
}

glm::vec2 place_on(int face, glm::vec3 direction) {
  const auto& [s, t, middle] = faces[face];
  const glm::vec2 place = glm::vec2(glm::dot(s, direction), glm::dot(t, direction)) / glm::dot(middle, direction);
  return glm::vec2(finite(place.x), finite(place.y)) * 0.5F + 0.5F;
}

/// The two texels on one axis that a sample lies between, and the weight of the second.
struct Span {
  double first;
  float weight;
};

class LevelSampler {
 public:
  LevelSampler(const Binding& binding, int level, const Liberty* liberty)
      : binding_(binding), level_(binding.texture->levels[level]), size_(level_.size()), liberty_(liberty) {}

  [[nodiscard]] glm::vec4 at(glm::vec3 place, glm::ivec3 offset) const {
    const Shape shape = binding_.texture->shape;
    if (shape == Shape::flat) return in_layer(0, place, offset);
    if (shape == Shape::cube) return in_layer(face_towards(place), place_on(face_towards(place), place), {});
    return blend(span_at(place.z, level_.layers, offset.z), [&](double z) {
      return in_layer(reference::texel_index(z, level_.layers, binding_.wrap), place, offset);
    });
  }

  /// A texel that has no weight has no say, even if it is NaN.
  static glm::vec4 blend(Span span, const auto& texel) {
    const glm::vec4 first = texel(span.first);
    return span.weight == 0 ? first : first * (1 - span.weight) + texel(span.first + 1) * span.weight;
  }

 private:
  [[nodiscard]] Span span_at(float place, int length, int offset) const {
    const double exact =
        static_cast<double>(math::within(finite(place), -1e9F, 1e9F) * static_cast<float>(length)) + offset;
    if (within_a_level(binding_.filter) == Filter::nearest) return {std::floor(exact), 0};
    const double first = std::floor(exact - 0.5);
    const auto weight = static_cast<float>(exact - 0.5 - first);
    if (liberty_ == nullptr) return {first, weight};
    const float steps = places_between_texels * static_cast<float>(1 + liberty_->seed() % 3);
    return {first, std::floor(weight * steps + 0.5F + 0.45F * liberty_->error(3)) / steps};
  }

  [[nodiscard]] glm::vec4 in_layer(int layer, glm::vec2 place, glm::ivec2 offset) const {
    const Span across = span_at(place.x, size_.width, offset.x), upward = span_at(place.y, size_.height, offset.y);
    const glm::vec4 color =
        blend(upward, [&](double y) { return blend(across, [&](double x) { return texel(x, y, layer); }); });
    if (liberty_ == nullptr || across.weight + upward.weight == 0) return color;
    const auto off = [&](float x) {
      return x <= 0 || x == 1 ? x : x + binding_.texture->step * liberty_->error(bits_of(x));
    };
    return {off(color.r), off(color.g), off(color.b), off(color.a)};
  }

  /// A cube map is seamless: past an edge lies the next face.
  [[nodiscard]] glm::vec4 texel(double x, double y, int layer) const {
    Wrap wrap = binding_.wrap;
    if (binding_.texture->shape == Shape::cube) {
      wrap = Wrap::clamp;
      if (x < 0 || y < 0 || x >= size_.width || y >= size_.height) {
        const glm::vec2 on_face = (glm::vec2(x, y) + 0.5F) / static_cast<float>(size_.width) * 2.0F - 1.0F;
        const glm::vec3 direction = faces[layer].middle + faces[layer].s * on_face.x + faces[layer].t * on_face.y;
        layer = face_towards(direction);
        const glm::vec2 place = glm::floor(place_on(layer, direction) * static_cast<float>(size_.width));
        x = place.x;
        y = place.y;
      }
    }
    return texel_at(*binding_.texture, level_, reference::texel_index(x, size_.width, wrap),
                    layer * size_.height + reference::texel_index(y, size_.height, wrap));
  }

  const Binding& binding_;
  const Level& level_;
  Size size_;
  const Liberty* liberty_;
};

}  // namespace

glm::ivec3 extent_of(const Texture& texture, int level) {
  if (level < 0 || level >= std::ssize(texture.levels)) return glm::ivec3(0);
  const Level& found = texture.levels[level];
  return {found.size().width, found.size().height, found.layers};
}

glm::uvec4 fetch(const Texture& texture, glm::ivec3 at, int level) {
  const glm::ivec3 extent = extent_of(texture, level);
  if (!glm::all(glm::lessThan(glm::uvec3(at), glm::uvec3(extent)))) return glm::uvec4(0);
  return std::bit_cast<glm::uvec4>(texel_at(texture, texture.levels[level], at.x, at.z * extent.y + at.y));
}

float level_for(const Texture& texture, glm::vec3 at, glm::vec3 across, glm::vec3 upward, const Liberty* liberty) {
  const glm::vec3 extent = extent_of(texture, 0);
  const auto texels_along = [&](glm::vec3 step) {
    if (texture.shape != Shape::cube) return glm::length(step * extent);
    return glm::distance(place_on(face_towards(at), at + step), place_on(face_towards(at), at)) * extent.x;
  };
  const auto level = static_cast<float>(math::log2(std::max(texels_along(across), texels_along(upward))));
  // Section 8.14.1 allows anything from the longer of a step's two sides to their sum.
  return liberty == nullptr ? level : level + 0.5F * liberty->error(4);
}

glm::uvec4 sample(const Binding& binding, glm::vec3 at, float level, glm::ivec3 offset, const Liberty* liberty) {
  const auto last = static_cast<float>(uses_mipmaps(binding.filter) ? binding.texture->levels.size() - 1 : 0);
  const float exact = math::within(finite(level), 0.0F, last);
  const float first = blends_mipmaps(binding.filter) ? std::floor(exact) : std::ceil(exact + 0.5F) - 1;
  Span span{first, blends_mipmaps(binding.filter) ? exact - first : 0};
  // Many GPUs blend two levels only around the middle between them.
  if (liberty != nullptr && liberty->seed() % 2 == 1) span.weight = math::within(2 * span.weight - 0.5F, 0.0F, 1.0F);
  return std::bit_cast<glm::uvec4>(LevelSampler::blend(
      span, [&](double each) { return LevelSampler(binding, static_cast<int>(each), liberty).at(at, offset); }));
}

}  // namespace glproof::shader
