#include "bench/pipeline/expected.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "bench/scenes/scene.hpp"
#include "engine/check/expect.hpp"
#include "shader/outcome.hpp"

namespace glproof::pipeline {
namespace {

using reference::Color;

/// Integers must be equal. Floats above 1 get the margin as a share, and NaN or infinity must meet the same.
void expect_values(const shader::Pixels& result, const shader::Pixels& expected, double margin,
                   const std::string& what) {
  try {
    for (int y = 0; y < result.size.height; ++y) {
      for (int x = 0; x < result.size.width; ++x) {
        Color seen = result.at(x, y), right = expected.at(x, y);
        for (int i = 0; i < 4; ++i) {
          if (std::isnan(right[i]) ? std::isnan(seen[i]) : std::isinf(right[i]) && right[i] == seen[i])
            seen[i] = right[i] = 0;
        }
        const Color margins = expected.is_integer() ? Color(0) : glm::max(glm::abs(right), 1.0) * margin;
        engine::expect_pixel(seen, reference::around(right, margins), {x, y});
      }
    }
  } catch (const gl::Wrong& wrong) {
    throw wrong.within(what);
  }
}

std::size_t count_pixels(const shader::Pixels& pixels, const auto& counts) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < pixels.count(); ++i) count += counts(i) ? 1 : 0;
  return count;
}

}  // namespace

Match expect_result(const Setting& setting, const shader::Pixels& result) {
  const shader::Pixels& expected = setting.model.expected.value();
  const std::string what = fmt::format("frame {}", setting.options.frames);
  if (expected.size != result.size) return {false, "the expected image is of another size"};
  if (expected.channel != shader::Channel::byte) {
    expect_values(result, expected, setting.options.tolerance / 255, what);
    return {};
  }

  const double margin = (setting.options.tolerance + 0.5) / 255;
  const auto at = [&](glm::dvec2 pixel) {
    const glm::ivec2 inside =
        glm::clamp(glm::ivec2(pixel), {0, 0}, {expected.size.width - 1, expected.size.height - 1});
    return scenes::exactly(expected.at(inside.x, inside.y));
  };
  scenes::expect_picture(setting.resources, shader::opaque_picture(result), {at, 0, margin}, what);
  const bool has_alpha = count_pixels(expected, [&](std::size_t i) { return expected.at(i).a < 1; }) > 0;
  if (has_alpha) expect_values(shader::shown_bytes(result), expected, margin, what);

  const std::size_t beyond = count_pixels(result, [&](std::size_t i) {
    Color lost = result.at(i) / (result.is_integer() ? 255.0 : 1.0) - result.shown_at(i);
    if (!has_alpha) lost.a = 0;
    return !reference::around(Color(0), margin).contains(lost);
  });
  if (beyond > 0) {
    return {false,
            fmt::format("it looks as expected, but {} pixels hold NaN or numbers that eight bits cannot; to compare "
                        "them, give --expect a .npy from `glproof render`",
                        beyond)};
  }
  const bool is_alpha_lost = !has_alpha && shader::lost_alpha(setting.model, result);
  const bool is_all_in_alpha = is_alpha_lost && shader::is_constant(result, 3) && !shader::is_constant(result);
  return {!is_all_in_alpha,
          is_alpha_lost ? "alpha is not compared, since the expected image has none; `render --alpha` keeps it" : ""};
}

}  // namespace glproof::pipeline
