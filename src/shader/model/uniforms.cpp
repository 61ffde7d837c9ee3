#include "shader/model/uniforms.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace glproof::shader {
namespace {

/// Every run starts at the same moment, 10:09:30 on 15 June 2025, so that it can be repeated.
std::vector<double> date_at(const Moment& moment, int first_month) {
  return {2025, 5.0 + first_month, 15, (10 * 60 + 9) * 60 + 30 + moment.time};
}

UniformValue whole_value(const Pipeline& pipeline, const Pass& pass, const Uniform& uniform, Size whole,
                         const Moment& moment) {
  using Meaning = Uniform::Meaning;
  switch (uniform.meaning) {
    case Meaning::size:
    case Meaning::texel: {
      const Size size = uniform.of ? size_of(pipeline, *uniform.of, whole) : size_of(pipeline, pass, whole);
      if (uniform.meaning == Meaning::texel) return {{1.0 / size.width, 1.0 / size.height}};
      return {{1.0 * size.width, 1.0 * size.height, 1}};
    }
    case Meaning::time:
      return {{moment.time}, true};
    case Meaning::time_step:
      return {{moment.frame == 0 ? 0 : 1.0 / frame_rate}, true};
    case Meaning::frame:
      return {{1.0 * moment.frame}, true};
    case Meaning::mouse: {
      const double x = moment.pointer.x * whole.width, y = moment.pointer.y * whole.height;
      return {{x, y, moment.is_pressed ? x : -x, moment.is_pressed ? y : -y}, true};
    }
    case Meaning::pointer:
      return {{moment.pointer.x, moment.pointer.y}, true};
    case Meaning::date:
    case Meaning::calendar_date:
      return {date_at(moment, uniform.meaning == Meaning::date ? 0 : 1), true};
    default:
      return {uniform.numbers};
  }
}

}  // namespace

Moment Clock::at(int frame) const {
  const double start = std::max(0.0, last_time.value_or(0) - (frames - 1.0) / frame_rate);
  const auto [x, y] = pointer.value_or(std::array<double, 2>{});
  return {frame, start + 1.0 * frame / frame_rate, {x, y}, pointer.has_value()};
}

std::optional<UniformValue> uniform_value(const Pipeline& pipeline, const Pass& pass, std::string_view name, int count,
                                          Size whole, const Moment& moment) {
  auto found = pass.uniforms.find(name);
  std::size_t first = 0;
  if (found == pass.uniforms.end() && name.ends_with(']')) {  // An element of an array that was given whole.
    const std::size_t bracket = name.rfind('[');
    found = pass.uniforms.find(name.substr(0, bracket));
    first = count * std::strtoul(std::string(name.substr(bracket + 1)).c_str(), nullptr, 10);
  }
  if (found == pass.uniforms.end()) {
    const auto root = pass.uniforms.find(name.substr(0, name.find_first_of(".[")));
    const bool is_initialised = root != pass.uniforms.end() && root->second.meaning == Uniform::Meaning::initialised;
    return is_initialised ? std::optional(UniformValue()) : std::nullopt;
  }
  if (found->second.meaning == Uniform::Meaning::initialised) return UniformValue();
  UniformValue value = whole_value(pipeline, pass, found->second, whole, moment);
  if (first >= value.numbers.size()) return std::nullopt;
  value.numbers.erase(value.numbers.begin(), value.numbers.begin() + static_cast<std::ptrdiff_t>(first));
  value.numbers.resize(count);
  return value;
}

}  // namespace glproof::shader
