#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/reference/precision.hpp"

namespace glproof::harness {

/// The driver gave a wrong answer.
struct Wrong : std::runtime_error {
  /// `where` may be empty.
  Wrong(std::string_view where, std::string expected_value, std::string observed_value);

  std::string expected, observed;
};

/// Throws Wrong for the first pixel that is out of its range. `what` says which image this is, if a check has several.
void expect_image(const reference::Image& observed, const reference::Grid<reference::Range>& expected,
                  std::string_view what = "");

/// As `expect_image`, for one colour all over an 8-bit image, which may round it either way.
void expect_color(const reference::Image& observed, const reference::Color& expected, std::string_view what = "");

std::string color_text(const reference::Color& color);

}  // namespace glproof::harness
