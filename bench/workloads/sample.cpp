// The cost of a texture's format and filter: fills an RGBA8 target from a texture of about its size.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <glm/common.hpp>

#include "bench/workloads/texel_simulation.hpp"
#include "core/reference/blocks.hpp"
#include "core/reference/stripes.hpp"
#include "core/reference/torus.hpp"
#include "core/spec/compressed.hpp"
#include "core/spec/rules.hpp"
#include "embedded/sample_glsl.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::workloads {
namespace {

using reference::StripeFilter;

/// Two blocks of a format, side by side. A block of an uncompressed format is 4x4 texels.
struct BlockPair {
  reference::Grid<reference::Range> texels;  ///< As sampled.
  reference::Bytes bytes;
  int rows;  ///< Of `bytes`; each holds a part of the one block, and then of the other.
  std::function<void(int level, Size size, std::span<const std::uint8_t> bytes)> define_level;
};

BlockPair plain_blocks(const gl::Driver& driver, const spec::Format& format) {
  const reference::Image image = reference::generate({8, 4}, [&](int x, int y) {
    reference::Color color(x < 4 ? 0 : 0.55);
    for (int channel = 0; channel < 4; ++channel)
      color[channel] += static_cast<double>(reference::noise(x, y, channel) % 45) / 100;
    return reference::quantize(format, color);
  });
  const spec::Route route = spec::route(format, driver.capabilities());
  const auto sampled = [&](int x, int y) {
    const reference::Color& color = image.at(x, y);
    return reference::as_sampled(format, reference::around(color, reference::step_at(format, format.bits, color)));
  };
  return {reference::generate(image.size, sampled), reference::pack(image.texels, route.transfer), image.size.height,
          [route](int level, Size size, std::span<const std::uint8_t> bytes) {
            glTexImage2D(GL_TEXTURE_2D, level, static_cast<GLint>(route.internal), size.width, size.height, 0,
                         route.transfer.format, route.transfer.type, bytes.data());
          }};
}

BlockPair compressed_blocks(const spec::CompressedFormat& format) {
  auto [bytes, texels] = reference::known_image(format, {2 * format.block_width, format.block_height});
  return {std::move(texels), std::move(bytes), 1, [&format](int level, Size size, std::span<const std::uint8_t> data) {
            glCompressedTexImage2D(GL_TEXTURE_2D, level, format.internal, size.width, size.height, 0,
                                   static_cast<GLsizei>(data.size()), data.data());
          }};
}

/// Fills the bound texture with stripes that about cover `grid`, and returns its size.
Size upload_stripes(const BlockPair& pair, Size grid, bool with_mipmaps) {
  const Size block{pair.texels.size.width / 2, pair.texels.size.height};
  const auto side = [](int cells, unsigned texels_per_block) {
    constexpr unsigned fewest_blocks = 2 * reference::blocks_per_stripe, longest_side = 2048;
    const unsigned blocks = std::bit_ceil(cells / texels_per_block);
    return static_cast<int>(std::clamp(blocks, fewest_blocks, std::bit_floor(longest_side / texels_per_block)) *
                            texels_per_block);
  };
  const Size base{side(grid.width, block.width), side(grid.height, block.height)};
  const std::size_t part = pair.bytes.size() / 2 / pair.rows;
  const int levels = with_mipmaps ? static_cast<int>(std::bit_width<unsigned>(std::max(base.width, base.height))) : 1;
  for (int level = 0; level < levels; ++level) {
    const Size size{std::max(base.width >> level, 1), std::max(base.height >> level, 1)};
    reference::Bytes bytes;
    for (int row = 0; row < (size.height + block.height - 1) / block.height * pair.rows; ++row) {
      for (int column = 0; column * block.width < size.width; ++column) {
        const std::uint8_t* start = &pair.bytes[(row % pair.rows * 2 + reference::stripe_at(column, level)) * part];
        bytes.insert(bytes.end(), start, start + part);
      }
    }
    pair.define_level(level, size, bytes);
  }
  gl::throw_on_error("uploading the texture");
  return base;
}

class Sample : public TexelSimulation {
 public:
  Sample(Resources& resources, const BlockPair& blocks, StripeFilter filter, Size size)
      : TexelSimulation(resources, {spec::format("rgba8"), size, embedded::sample_glsl}),
        bytes_per_fetch_(static_cast<double>(blocks.bytes.size()) / static_cast<double>(blocks.texels.size.area())) {
    const bool with_mipmaps = filter == StripeFilter::trilinear || filter == StripeFilter::anisotropic;
    const bool clamps_lod = filter == StripeFilter::trilinear && resources.driver().has(spec::gl() | spec::es(3, 0));
    stripes_ = gl::empty_texture();
    const Size texels = upload_stripes(blocks, size, with_mipmaps);
    const GLenum magnify = filter == StripeFilter::nearest ? GL_NEAREST : GL_LINEAR;
    gl::set_filters(stripes_, with_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : magnify, magnify);
    gl::set_wrap(stripes_, GL_REPEAT);
    if (clamps_lod) glTexParameterf(stripes_.target(), GL_TEXTURE_MAX_LOD, 0.5F);
    if (filter == StripeFilter::anisotropic) glTexParameterf(stripes_.target(), GL_TEXTURE_MAX_ANISOTROPY, 8);

    const auto [across, down] = reference::footprint_of(filter);
    glUniform1i(program_.uniform("stripes"), 1);
    glUniform2f(program_.uniform("scale"), across * size.width / texels.width, down * size.height / texels.height);
    glUniform2f(program_.uniform("offset"), reference::sample_offset / texels.width,
                reference::sample_offset / texels.height);
    pixels_ = reference::sampled_stripes(blocks.texels, filter, clamps_lod);
    if (filter != StripeFilter::nearest) rounding_ += filter_rounding;
  }

  [[nodiscard]] Traits traits() const override {
    Traits traits = TexelSimulation::traits();
    traits.bytes_per_step += bytes_per_fetch_ * static_cast<double>(size_.area());
    return traits;
  }

  void advance(int passes) override {
    glActiveTexture(GL_TEXTURE1);
    stripes_.bind();
    glActiveTexture(GL_TEXTURE0);
    TexelSimulation::advance(passes);
  }

 private:
  /// Short of where alpha stops counting, or a leg that went on from the last one would end on the right state too.
  [[nodiscard]] int horizon() const override { return 254; }

  Picture answer(int passes) override {
    Picture picture{size_};
    picture.palette.reserve(pixels_.texels.size());
    for (const reference::Range& pixel : pixels_.texels) {
      auto right =
          reference::Range{glm::clamp(pixel.low, 0.0, 1.0), glm::clamp(pixel.high, 0.0, 1.0)}.widened(rounding_);
      right.low.a = (passes - 0.5) / 255;
      right.high.a = (passes + 0.5) / 255;
      picture.palette.push_back(passes == 0 ? reference::Range{} : right);
    }
    picture.fill_row = [period = pixels_.size](int y, std::span<std::uint32_t> indices) {
      for (int x = 0; x < std::ssize(indices); ++x) {
        indices[x] = x < period.width ? y % period.height * period.width + x : indices[x - period.width];
      }
    };
    return picture;
  }

  double bytes_per_fetch_;
  gl::Texture stripes_;
  reference::Grid<reference::Range> pixels_;
};

void add_sample_variants(Workload& workload, const std::string& format,
                         const std::function<BlockPair(const Resources&)>& blocks) {
  for (const StripeFilter filter :
       {StripeFilter::nearest, StripeFilter::linear, StripeFilter::trilinear, StripeFilter::anisotropic}) {
    const auto set_up = [=](Resources& resources, Size size) {
      resources.require(spec::rules::shaders);
      resources.require(format, filter == StripeFilter::nearest ? spec::Operation::store : spec::Operation::linear);
      if (filter == StripeFilter::anisotropic && resources.driver().limit("GL_MAX_TEXTURE_MAX_ANISOTROPY") < 2) {
        throw gl::Unsupported("needs GL_EXT_texture_filter_anisotropic");
      }
      if (!resources.driver().has_highp()) throw gl::Unavailable("a filter's weights cannot be checked without highp");
      return std::make_unique<Sample>(resources, blocks(resources), filter, size);
    };
    const bool is_common_codec = format == "compressed_rgb_s3tc_dxt1" || format == "compressed_rgb8_etc2";
    // Enough of format by filter by size to choose between them.
    const bool is_compared = (format == "rgba8" || format == "rgba16f" || format == "rgba32f") &&
                             (filter == StripeFilter::nearest || filter == StripeFilter::linear);
    const bool is_default = is_compared || format == "rgba8" || (is_common_codec && filter == StripeFilter::linear);
    Defaults defaults = is_default ? Defaults{{{512, 512}}, {{2048, 2048}}} : Defaults{};
    if (is_compared) defaults.anywhere.push_back({128, 128});
    workload.variants.push_back({fmt::format("classic/{}/{}", format, name_of(filter)), set_up, defaults});
  }
}

}  // namespace

Workload sample() {
  Workload workload{"sample", 2};
  for (const std::string_view name : typical_formats) {
    const spec::Format& format = spec::format(name);
    add_sample_variants(workload, format.name,
                        [&format](const Resources& resources) { return plain_blocks(resources.driver(), format); });
  }
  for (const spec::CompressedFormat& format : spec::compressed_formats()) {
    // A driver may filter sRGB before or after decoding it, and the other two have no blocks that stand alone.
    using enum spec::Codec;
    if (format.is_srgb || format.codec == pvrtc || format.codec == pvrtc_alpha || format.codec == palette) continue;
    add_sample_variants(workload, format.name, [&format](const Resources&) { return compressed_blocks(format); });
  }
  return workload;
}

}  // namespace glproof::workloads
