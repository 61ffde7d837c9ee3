#include "engine/check/expect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtx/component_wise.hpp>
#include <numbers>
#include <optional>

#include "engine/gl/errors.hpp"

namespace glproof::engine {
namespace {

using reference::Color;
using reference::Range;

gl::Wrong wrong_pixel(const Color& observed, const Range& expected, glm::ivec2 pixel) {
  return {fmt::format("pixel {},{}", pixel.x, pixel.y), range_text(expected), color_text(observed)};
}

class Comparison {
 public:
  Comparison(const Pixels& observed, const Expected& expected) : observed_(observed), expected_(expected) {}

  [[nodiscard]] std::optional<glm::ivec2> first_wrong_pixel() const {
    constexpr int pixels_a_band = 1 << 16;
    const int width = observed_.size.width, height = observed_.size.height;
    const int rows = std::max(1, pixels_a_band / std::max(width, 1)), bands = (height + rows - 1) / rows;
    if (observed_.host == nullptr || bands < 2) return first_wrong_in_rows(0, height);
    std::vector<std::optional<glm::ivec2>> found(bands);
    observed_.host->share_out(
        bands, [&](int band) { found[band] = first_wrong_in_rows(band * rows, std::min((band + 1) * rows, height)); });
    const auto first = std::ranges::find_if(found, [](const auto& pixel) { return pixel.has_value(); });
    return first == found.end() ? std::nullopt : *first;
  }

  [[nodiscard]] gl::Wrong evidence_at(glm::ivec2 pixel) const {
    gl::Wrong wrong = wrong_pixel(observed_.at(pixel.x, pixel.y), expected_.at(centre_of(pixel)),
                                  pixel + glm::ivec2(0, observed_.first_row));
    if (observed_.picture != nullptr) wrong.pictures = std::make_shared<gl::Pictures>(pictures_around(pixel));
    return wrong;
  }

 private:
  [[nodiscard]] glm::dvec2 centre_of(glm::ivec2 pixel) const {
    return {pixel.x + 0.5, observed_.first_row + pixel.y + 0.5};
  }

  /// Nearly every pixel matches its centre, so the places around that are computed only as far as needed.
  [[nodiscard]] bool is_right(glm::ivec2 pixel) const {
    constexpr int directions = 16, rings = 5;
    const Color color = observed_.at(pixel.x, pixel.y);
    Range right = expected_.at(centre_of(pixel));
    for (int tried = 0; !right.contains(color); ++tried) {
      if (tried == directions * rings || expected_.slack == 0) return false;
      const double angle = 2 * std::numbers::pi * 7 * tried / directions;  // Seven sixteenths on: soon on every side.
      const double distance = std::ldexp(expected_.slack, -(tried / directions));
      right = hull(right, expected_.at(centre_of(pixel) + glm::dvec2(std::cos(angle), std::sin(angle)) * distance));
    }
    return true;
  }

  [[nodiscard]] std::optional<glm::ivec2> first_wrong_in_rows(int first, int end) const {
    for (int y = first; y < end; ++y) {
      for (int x = 0; x < observed_.size.width; ++x) {
        if (!is_right({x, y})) return glm::ivec2(x, y);
      }
    }
    return std::nullopt;
  }

  /// In the difference, right pixels are a dim grey copy and wrong ones run from red to yellow.
  [[nodiscard]] gl::Pictures pictures_around(glm::ivec2 wrong) const {
    const glm::ivec2 whole(observed_.size.width, observed_.size.height);
    const glm::ivec2 part = glm::min(whole, {evidence_size.width, evidence_size.height});
    const glm::ivec2 first = glm::clamp(wrong - part / glm::ivec2(2, 8), glm::ivec2(0), whole - part);
    const auto draw = [&](auto color_at) {
      return reference::generate({part.x, part.y},
                                 [&](int x, int y) { return reference::to_bytes(color_at(first + glm::ivec2(x, y))); });
    };
    const auto expected = [&](glm::ivec2 pixel) {
      const Range right = expected_.at(centre_of(pixel));
      return (glm::dvec3(right.low) + glm::dvec3(right.high)) / 2.0 / 255.0;
    };
    const auto observed = [&](glm::ivec2 pixel) { return glm::dvec3(observed_.picture->at(pixel.x, pixel.y)) / 255.0; };
    const auto difference = [&](glm::ivec2 pixel) {
      if (is_right(pixel)) return glm::dvec3(glm::compMax(expected(pixel)) / 3);
      return glm::dvec3(1, glm::compMax(glm::abs(observed(pixel) - expected(pixel))), 0);
    };
    return {draw(expected), draw(observed), draw(difference)};
  }

  const Pixels& observed_;
  const Expected& expected_;
};

}  // namespace

Pixels::Pixels(const reference::Image& image)
    : size(image.size), at([&image](int x, int y) { return image.at(x, y); }) {}

Pixels::Pixels(const reference::Bitmap& picture, Host& host, int first_row)
    : size(picture.size),
      at([&picture](int x, int y) { return Color(picture.at(x, y), 255); }),
      first_row(first_row),
      picture(&picture),
      host(&host) {}

void expect(const Pixels& observed, const Expected& expected, std::string_view what) {
  const Comparison comparison(observed, expected);
  if (const auto pixel = comparison.first_wrong_pixel()) throw comparison.evidence_at(*pixel).within(what);
}

void expect(const reference::Image& observed, const reference::Grid<Range>& expected, std::string_view what) {
  if (observed.size != expected.size) throw std::logic_error("the images to compare differ in size");
  const auto at = [&](glm::ivec2 pixel) { return expected.at(pixel.x, pixel.y); };
  expect(Pixels(observed), Expected{at}, what);
}

void expect_color(const reference::Image& observed, const Color& expected, std::string_view what) {
  expect(observed, {observed.size, reference::around(expected, 1.001 / 255)}, what);
}

void expect_pixel(const Color& observed, const Range& expected, glm::ivec2 pixel) {
  if (!expected.contains(observed)) throw wrong_pixel(observed, expected, pixel);
}

std::string range_text(const reference::Range& range) {
  std::vector<std::string> channels;
  for (int channel = 0; channel < 4; ++channel) {
    const double middle = (range.low[channel] + range.high[channel]) / 2, margin = range.high[channel] - middle;
    const int digits = margin < 1e-4 * std::abs(middle) ? 10 : 5;
    channels.push_back(std::isfinite(middle) ? fmt::format("{:.{}g} ±{:.2g}", middle, digits, margin) : "any");
  }
  return fmt::format("({})", fmt::join(channels, ", "));
}

std::string color_text(const Color& color) {
  return fmt::format("({:.10g}, {:.10g}, {:.10g}, {:.10g})", color.r, color.g, color.b, color.a);
}

}  // namespace glproof::engine
