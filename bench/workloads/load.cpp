// The cost of loading a texture, which tells a compressed format that the driver decodes on the CPU from one that it
// only copies. Each step's image starts one block further along the same memory, and a draw of that block proves that
// it arrived.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "bench/workloads/cell_triangles.hpp"
#include "bench/workloads/picture.hpp"
#include "bench/workloads/tile_log.hpp"
#include "bench/workloads/workload.hpp"
#include "core/reference/blocks.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/blitter.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::workloads {
namespace {

/// A prime, so that no row of an image repeats the last.
constexpr int distinct_blocks = 251;

/// A row of blocks, and how an image of them is uploaded. A block of rgba8 is one texel.
struct BlockRow {
  reference::KnownImage known;
  std::function<void(Size size, std::span<const std::uint8_t> bytes)> upload;
};

BlockRow row_of_texels(const gl::Driver& driver) {
  const spec::Route route = spec::route(spec::format("rgba8"), driver.capabilities());
  BlockRow row{.upload = [route](Size size, std::span<const std::uint8_t> bytes) {
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(route.internal), size.width, size.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, bytes.data());
  }};
  row.known.texels.size = {distinct_blocks, 1};
  row.known.texels.texels = palette_of_paints(distinct_blocks);
  for (int key = 0; key < distinct_blocks; ++key) {
    const glm::u8vec4 paint = paint_of(key);
    row.known.bytes.insert(row.known.bytes.end(), {paint.r, paint.g, paint.b, paint.a});
  }
  return row;
}

BlockRow row_of_blocks(const spec::CompressedFormat& format) {
  return {reference::known_image(format, {distinct_blocks * format.block_width, format.block_height}),
          [&format](Size size, std::span<const std::uint8_t> bytes) {
            glCompressedTexImage2D(GL_TEXTURE_2D, 0, format.internal, size.width, size.height, 0, std::ssize(bytes),
                                   bytes.data());
          }};
}

class Load : public Simulation {
 public:
  Load(Resources& resources, BlockRow row, Size size)
      : resources_(resources),
        row_(std::move(row)),
        block_{row_.known.texels.size.width / distinct_blocks, row_.known.texels.size.height},
        blocks_{(size.width + block_.width - 1) / block_.width, (size.height + block_.height - 1) / block_.height},
        size_{blocks_.width * block_.width, blocks_.height * block_.height},
        block_bytes_(row_.known.bytes.size() / distinct_blocks),
        blitter_(resources.driver()),
        log_(resources, block_),
        screen_(resources, spec::format("rgba8"), size_) {
    while (memory_.size() < (blocks_.area() + distinct_blocks) * block_bytes_)
      memory_.insert(memory_.end(), row_.known.bytes.begin(), row_.known.bytes.end());
    for (const reference::Range& texel : row_.known.texels.texels)
      palette_.push_back({glm::clamp(texel.low, 0.0, 1.0), glm::clamp(texel.high, 0.0, 1.0)});
  }

  [[nodiscard]] Traits traits() const override { return {log_.horizon(), static_cast<double>(image_bytes())}; }

  void reset() override { log_.reset(); }

  void advance(int passes) override {
    log_.bind();
    show({1.0F / static_cast<float>(blocks_.width), 1.0F / static_cast<float>(blocks_.height)});
    for (int pass = 0; pass < passes; ++pass) {
      row_.upload(size_, std::span(memory_).subspan(log_.next_tile() % distinct_blocks * block_bytes_, image_bytes()));
      resources_.quad().draw_bound();
    }
  }

  void check(int passes) override {
    log_.expect(passes, palette_,
                [&](int step, int cell) { return entry_of(step, cell % block_.width, cell / block_.width); });
    glBindFramebuffer(GL_FRAMEBUFFER, screen_.framebuffer.id());
    glViewport(0, 0, size_.width, size_.height);
    show({1, 1});
    resources_.quad().draw_bound();
    Picture last{size_, palette_, [&](int y, std::span<std::uint32_t> entries) {
                   for (int x = 0; x < size_.width; ++x) entries[x] = entry_of(passes - 1, x, y);
                 }};
    for (reference::Range& range : last.palette) range = range.widened(log_.rounding());
    expect_framebuffer(last, spec::format("rgba8"), resources_.driver().capabilities());
  }

 private:
  [[nodiscard]] std::size_t image_bytes() const { return blocks_.area() * block_bytes_; }

  /// For a texel of that step's image.
  [[nodiscard]] std::uint32_t entry_of(int step, int x, int y) const {
    const int block = (step + y / block_.height * blocks_.width + x / block_.width) % distinct_blocks;
    return (y % block_.height * distinct_blocks + block) * block_.width + x % block_.width;
  }

  /// Makes the quad show that share of the texture.
  void show(glm::vec2 extent) {
    texture_.bind();
    resources_.quad().bind();
    blitter_.use({.extent = extent});
  }

  Resources& resources_;
  BlockRow row_;
  Size block_, blocks_, size_;
  std::size_t block_bytes_;
  gl::Blitter blitter_;
  TileLog log_;
  RenderTexture screen_;
  gl::Texture texture_ = gl::empty_texture();
  reference::Bytes memory_;
  std::vector<reference::Range> palette_;
};

}  // namespace

Workload load() {
  Workload workload{"load", 1};
  const auto add = [&](const std::string& format, const std::function<BlockRow(const gl::Driver&)>& row) {
    const auto set_up = [=](Resources& resources, Size size) {
      resources.require(spec::rules::shaders);
      resources.require(format, spec::Operation::store);
      resources.require_textures(spec::format("rgba8"), size, 4);  // The driver may keep it decoded as well.
      return std::make_unique<Load>(resources, row(resources.driver()), size);
    };
    Defaults defaults = usual_size_for(format, {"rgba8", "compressed_rgb8_etc2"});
    if (defaults.anywhere.empty()) defaults.on_request = {usual_size};
    workload.variants.push_back({.name = fmt::format("direct/{}/none", format),
                                 .set_up = set_up,
                                 .defaults = defaults,
                                 .own_sweep = {{256, 256}}});
  };
  add("rgba8", row_of_texels);
  for (const spec::CompressedFormat& format : spec::compressed_formats()) {
    // An sRGB format loads as its twin does, and the other two have no blocks that stand alone.
    using enum spec::Codec;
    if (format.is_srgb || format.codec == pvrtc || format.codec == pvrtc_alpha || format.codec == palette) continue;
    add(format.name, [&format](const gl::Driver&) { return row_of_blocks(format); });
  }
  return workload;
}

}  // namespace glproof::workloads
