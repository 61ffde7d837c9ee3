#include "cases/run/probe.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <limits>
#include <span>

#include "engine/check/expect.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"

namespace glproof::cases {
namespace {

/// Its corner and its size, in whole pixels.
glm::vec4 area_of(const Command& command, glm::vec2 target) {
  const std::vector<double>& n = command.numbers;
  const glm::vec2 corner(n[0], n[1]);
  switch (command.verb) {
    case Verb::probe_pixel:
      return {glm::trunc(corner), 1, 1};
    case Verb::probe_relative_pixel:
      return {glm::min(glm::trunc(corner * target), target - 1.0F), 1, 1};
    case Verb::probe_rect:
      return {corner, n[2], n[3]};
    case Verb::probe_relative_rect:
      return glm::trunc(glm::vec4(corner * target, glm::vec2(n[2], n[3]) * target));
    default:
      return {0, 0, target};
  }
}

/// A single pixel is compared as floats. For an area, the colour is cut to bytes, and the tolerance rounded up to them.
reference::Range right_colors(const Command& command, const reference::Color& tolerance) {
  const bool is_pixel = command.verb == Verb::probe_pixel || command.verb == Verb::probe_relative_pixel;
  const auto color = std::span(command.numbers).subspan(is_pixel ? 2 : command.verb == Verb::probe_all ? 0 : 4);
  constexpr double any = std::numeric_limits<double>::infinity(), float_rounding = 1e-7;
  reference::Range right = reference::around(reference::Color(0), any);
  for (int channel = 0; channel < std::ssize(color); ++channel) {
    double middle = color[channel], margin = tolerance[channel];
    if (!is_pixel) {
      middle = glm::trunc(glm::clamp(static_cast<float>(middle), 0.0F, 1.0F) * 255) / 255.0;
      margin = glm::ceil(static_cast<float>(margin) * 255) / 255.0;
    }
    right.low[channel] = middle - margin - float_rounding;
    right.high[channel] = middle + margin + float_rounding;
  }
  return right;
}

}  // namespace

void probe(const Command& command, Size target, const reference::Color& tolerance) {
  const glm::vec2 whole(target.width, target.height);
  const glm::vec4 area = area_of(command, whole);
  const glm::vec2 start(area.x, area.y), end = glm::min(start + glm::vec2(area.z, area.w), whole);
  if (!glm::all(glm::greaterThanEqual(start, glm::vec2(0))) || !glm::all(glm::lessThan(start, end)))
    throw gl::Unavailable(fmt::format("line {} probes no pixel of the {} target", command.line, size_text(target)));

  const glm::ivec2 first(start), size(end - start);
  const reference::Image seen = gl::read_pixels({size.x, size.y}, {GL_RGBA, GL_UNSIGNED_BYTE}, first.x, first.y);
  const reference::Range right = right_colors(command, tolerance);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) engine::expect_pixel(seen.at(x, y), right, first + glm::ivec2(x, y));
  }
}

}  // namespace glproof::cases
