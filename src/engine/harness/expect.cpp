#include "engine/harness/expect.hpp"

#include <fmt/format.h>

#include <cmath>

namespace glproof::harness {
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

Wrong::Wrong(std::string_view where, std::string expected_value, std::string observed_value)
    : std::runtime_error(fmt::format("{}{}expected {}, observed {}", where, where.empty() ? "" : ": ", expected_value,
                                     observed_value)),
      expected(std::move(expected_value)),
      observed(std::move(observed_value)) {}

void expect_image(const reference::Image& observed, const reference::Grid<reference::Range>& expected,
                  std::string_view what) {
  if (observed.size != expected.size) throw std::logic_error("the images to compare differ in size");
  for (int y = 0; y < expected.size.height; ++y) {
    for (int x = 0; x < expected.size.width; ++x) {
      if (expected.at(x, y).contains(observed.at(x, y))) continue;
      throw Wrong(fmt::format("{}{}pixel {},{}", what, what.empty() ? "" : ", ", x, y), range_text(expected.at(x, y)),
                  color_text(observed.at(x, y)));
    }
  }
}

void expect_color(const reference::Image& observed, const reference::Color& expected, std::string_view what) {
  expect_image(observed, {observed.size, reference::around(expected, 1.001 / 255)}, what);
}

std::string color_text(const reference::Color& color) {
  return fmt::format("({:.10g}, {:.10g}, {:.10g}, {:.10g})", color.r, color.g, color.b, color.a);
}

}  // namespace glproof::harness
