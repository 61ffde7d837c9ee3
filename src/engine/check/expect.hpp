#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>

#include "core/reference/bitmap.hpp"
#include "core/reference/precision.hpp"
#include "engine/host.hpp"

// The only comparison of pixels. Each function throws gl::Wrong with the evidence: the first wrong pixel, what it
// should have been and what it was. `what` says which image this is, if the work has several.
namespace glproof::engine {

/// The most of a picture that a report holds as evidence.
inline constexpr Size evidence_size{160, 96};

/// What was read back.
class Pixels {
 public:
  /// Numbers of any range.
  explicit Pixels(const reference::Image& image);

  /// A picture, in values from 0 to 255 and without alpha, or its rows from `first_row` up. The evidence then has
  /// images too. A large one is compared on all of the host's threads.
  Pixels(const reference::Bitmap& picture, Host& host, int first_row = 0);

  Size size;
  std::function<reference::Color(int x, int y)> at;
  int first_row = 0;
  const reference::Bitmap* picture = nullptr;
  Host* host = nullptr;
};

struct Expected {
  /// The right values at a place in pixels. It may be called from several threads, and outside the image by the slack.
  std::function<reference::Range(glm::dvec2 place)> at;
  /// How far from its centre a pixel may find its values, since edges and samples need not be exactly in place.
  double slack = 0;
};

void expect(const Pixels& observed, const Expected& expected, std::string_view what = "");

/// With a range for each pixel.
void expect(const reference::Image& observed, const reference::Grid<reference::Range>& expected,
            std::string_view what = "");

/// With one colour all over an 8-bit image, which may round it either way.
void expect_color(const reference::Image& observed, const reference::Color& expected, std::string_view what = "");

/// One pixel of an image that is too large to hold whole.
void expect_pixel(const reference::Color& observed, const reference::Range& expected, glm::ivec2 pixel);

std::string range_text(const reference::Range& range);
std::string color_text(const reference::Color& color);

}  // namespace glproof::engine
