#include "engine/check/expect.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/gl/errors.hpp"

namespace glproof::engine {
namespace {

std::string range_text(const reference::Range& range) {
  std::vector<std::string> channels;
  for (int channel = 0; channel < 4; ++channel) {
    const double middle = (range.low[channel] + range.high[channel]) / 2, margin = range.high[channel] - middle;
    const int digits = margin < 1e-4 * std::abs(middle) ? 10 : 5;
    channels.push_back(std::isfinite(middle) ? fmt::format("{:.{}g} ±{:.2g}", middle, digits, margin) : "any");
  }
  return fmt::format("({})", fmt::join(channels, ", "));
}

}  // namespace

void expect(const reference::Image& observed, const reference::Grid<reference::Range>& expected,
            std::string_view what) {
  if (observed.size != expected.size) throw std::logic_error("the images to compare differ in size");
  for (int y = 0; y < expected.size.height; ++y) {
    for (int x = 0; x < expected.size.width; ++x) {
      if (expected.at(x, y).contains(observed.at(x, y))) continue;
      throw gl::Wrong(fmt::format("{}{}pixel {},{}", what, what.empty() ? "" : ", ", x, y),
                      range_text(expected.at(x, y)), color_text(observed.at(x, y)));
    }
  }
}

void expect_color(const reference::Image& observed, const reference::Color& expected, std::string_view what) {
  expect(observed, {observed.size, reference::around(expected, 1.001 / 255)}, what);
}

std::string color_text(const reference::Color& color) {
  return fmt::format("({:.10g}, {:.10g}, {:.10g}, {:.10g})", color.r, color.g, color.b, color.a);
}

}  // namespace glproof::engine
