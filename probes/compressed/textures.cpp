#include <algorithm>
#include <glm/common.hpp>

#include "core/reference/blocks.hpp"
#include "probes/formats/operations.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

using spec::CompressedFormat;

gl::Texture upload(const CompressedFormat& format, const reference::KnownImage& image) {
  gl::Texture texture = gl::empty_texture();
  const Size size = image.texels.size;
  glCompressedTexImage2D(texture.target(), 0, format.internal, size.width, size.height, 0, std::ssize(image.bytes),
                         image.bytes.data());
  gl::throw_on_error("glCompressedTexImage2D");
  return texture;
}

/// Half a step of the tolerance is for decoding.
Range decoded(const CompressedFormat& format, const Range& stored) {
  return format.is_srgb ? as_sampled(spec::format("srgb8_alpha8"), stored.widened(Color(0.5 / 255))) : stored;
}

/// Enough whole blocks to meet each mode several times.
Size whole_blocks(const CompressedFormat& format) {
  const auto side = [](int block) { return block <= 4 ? 32 : 4 * block; };
  return {side(format.block_width), side(format.block_height)};
}

void expect_texels(Gpu& gpu, const CompressedFormat& format, Size size, GLenum wrap, glm::vec2 origin) {
  const reference::KnownImage image = reference::known_image(format, size);
  const gl::Texture texture = upload(format, image);
  gl::set_wrap(texture, wrap);
  expect(gpu.reader.sample(texture, size, {.origin = origin}), reference::generate(size, [&](int x, int y) {
           return gpu.reader.tolerant(decoded(format, image.texels.at(x, y)));
         }));
}

Observation store(const CompressedFormat& format, Gpu& gpu) {
  expect_texels(gpu, format, whole_blocks(format), GL_CLAMP_TO_EDGE, {0, 0});
  return {};
}

Observation npot(const CompressedFormat& format, Gpu& gpu) {
  expect_texels(gpu, format, {2 * std::max(format.block_width, 4) + 2, std::max(format.block_height, 4) + 1}, GL_REPEAT,
                {1, -1});
  return {};
}

Range mean_of(const Range& a, const Range& b) { return {(a.low + b.low) / 2.0, (a.high + b.high) / 2.0}; }

// Halfway between each texel and the next in its row.
Observation linear(const CompressedFormat& format, Gpu& gpu) {
  const Size size = whole_blocks(format);
  const reference::KnownImage image = reference::known_image(format, size);
  const gl::Texture texture = upload(format, image);
  gl::set_filters(texture, GL_LINEAR, GL_LINEAR);
  const auto at = [&](int x, int y) {
    return image.texels.at(std::min(x, size.width - 1), std::clamp(y, 0, size.height - 1));
  };
  const auto between = [&](int x, int y) {
    const Range left = decoded(format, at(x, y)), right = decoded(format, at(x + 1, y));
    // With coarse weights, a little of each texel around may leak in, along both axes.
    Range nearby = hull(left, right);
    for (const int row : {y - 1, y + 1}) nearby = hull(nearby, decoded(format, hull(at(x, row), at(x + 1, row))));
    // sRGB may be decoded before the filter or after it.
    const Range mean =
        hull(mean_of(left, right), decoded(format, mean_of(at(x, y), at(x + 1, y)).widened(Color(1.0 / 255))));
    return gpu.reader.tolerant(mean.widened((nearby.high - nearby.low) * (2 * reference::filter_slack)));
  };
  expect(gpu.reader.sample(texture, size, {.origin = {0.5F / static_cast<float>(size.width), 0}}),
         reference::generate(size, between));
  return {};
}

}  // namespace

Checks compressed_texture_checks() {
  Checks checks;
  for (const CompressedFormat& format : spec::compressed_formats()) {
    const auto add = [&](const char* operation, auto* experiment, const Rule& promised,
                         const engine::Wording& wording) {
      checks.push_back({.id = format_id(format.name, operation),
                        .wording = wording,
                        .promised = promised,
                        .run = std::bind_front(experiment, std::cref(format)),
                        .can_try = wherever(rules::always)});
    };
    add("store", store, format.texture,
        {"Uploads known blocks and compares each sampled texel with the codec's specification.",
         "Decode the image on the CPU, and upload it as rgba8.",
         "Games and viewers whose textures are compressed in this format show them black or wrongly coloured."});
    add("linear", linear, format.texture, linear_wording());
    add("npot", npot, format.partial_blocks() & rules::npot_textures,
        {"Uploads an image that ends in partial blocks, and samples it past its edge with GL_REPEAT.",
         "Pad the image to a power of two before compressing it.",
         "Compressed textures whose sides are not whole blocks turn black or have wrong edges."});
  }
  return checks;
}

}  // namespace glproof::probes
