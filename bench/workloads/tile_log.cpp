#include "bench/workloads/tile_log.hpp"

#include <algorithm>

#include "bench/workloads/picture.hpp"

namespace glproof::workloads {
namespace {

/// A GPU needs more steps to fill a sample than a software renderer, which pays for every pixel of a clear.
Size tiles_that_fit(const gl::Driver& driver, Size tile) {
  constexpr int most_tiles_a_side = 128;
  const double wanted = !driver.has_highp() ? 256 : driver.description().software ? 1024 : 2048;
  const int side = static_cast<int>(std::min(wanted, driver.limit("GL_MAX_TEXTURE_SIZE")));
  return {std::clamp(side / tile.width, 1, most_tiles_a_side), std::clamp(side / tile.height, 1, most_tiles_a_side)};
}

}  // namespace

TileLog::TileLog(const Resources& resources, Size tile)
    : driver_(resources.driver()),
      tile_(tile),
      tiles_(tiles_that_fit(driver_, tile)),
      target_(resources, spec::format("rgba8"), {tiles_.width * tile.width, tiles_.height * tile.height}),
      rounding_(rounding_of(driver_, target_.texture, spec::format("rgba8"))) {
  glBindTexture(GL_TEXTURE_2D, 0);
}

void TileLog::bind() const { glBindFramebuffer(GL_FRAMEBUFFER, target_.framebuffer.id()); }

void TileLog::reset() {
  bind();
  glClear(GL_COLOR_BUFFER_BIT);
  used_ = 0;
}

int TileLog::next_tile() {
  const int step = used_++ % horizon();
  glViewport(step % tiles_.width * tile_.width, step / tiles_.width * tile_.height, tile_.width, tile_.height);
  return step;
}

void TileLog::expect(int steps, std::vector<reference::Range> palette,
                     const std::function<std::uint32_t(int step, int cell)>& entry_of) const {
  for (reference::Range& range : palette) range = range.widened(rounding_);
  const auto blank = static_cast<std::uint32_t>(palette.size());
  palette.emplace_back();
  const int rows_of_tiles = (steps + tiles_.width - 1) / tiles_.width;
  Picture picture{{tiles_.width * tile_.width, rows_of_tiles * tile_.height}, std::move(palette)};
  picture.fill_row = [&](int y, std::span<std::uint32_t> entries) {
    for (int x = 0; x < std::ssize(entries); ++x) {
      const int step = y / tile_.height * tiles_.width + x / tile_.width;
      entries[x] = step < steps ? entry_of(step, y % tile_.height * tile_.width + x % tile_.width) : blank;
    }
  };
  bind();
  expect_framebuffer(picture, spec::format("rgba8"), driver_.capabilities());
}

}  // namespace glproof::workloads
