#include "shader/outcome.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <glm/common.hpp>

namespace glproof::shader {
namespace {

using reference::Color;

bool holds_everywhere(const Pixels& pixels, const auto& holds) {
  for (std::size_t i = 0; i < pixels.count(); ++i) {
    if (!holds(pixels.at(i))) return false;
  }
  return true;
}

double to_three_digits(double value) { return std::strtod(fmt::format("{:.3g}", value).c_str(), nullptr); }

std::string blank_input_warning(const Pipeline& pipeline, const Input& input) {
  if (input.is_previous_frame) {
    return fmt::format(
        "{0} reads the previous frame, which is all zero; give it an image with --texture {0}=FILE, or a "
        "first frame with --image FILE",
        input.sampler);
  }
  if (input.source.kind == Source::Kind::image)
    return fmt::format("{0} is all zero; give it an image with --texture {0}=FILE", input.sampler);
  return fmt::format("{} reads {}, which is all zero; its pass may need more --frames, a --uniform or a --pointer",
                     input.sampler, name_of_source(pipeline, input.source));
}

struct Distance {
  double largest = 0, squares = 0;
  std::int64_t count = 0, not_finite = 0;

  void add(const Pixels& tried, const Pixels& widest, const spec::Bits& tried_bits, const spec::Bits& widest_bits) {
    for (std::size_t i = 0; i < tried.count(); ++i) {
      const Color distance = glm::abs(tried.at(i) - widest.at(i));
      for (int channel = 0; channel < 4; ++channel) {
        if (tried_bits[channel] == 0 || widest_bits[channel] == 0) continue;
        ++(std::isfinite(distance[channel]) ? count : not_finite);
        largest = std::max(largest, distance[channel]);
        squares += distance[channel] * distance[channel];
      }
    }
  }
};

}  // namespace

void Outcome::note_input(const Pipeline& pipeline, const Input& input, std::vector<Source>& filled,
                         const std::function<bool(int buffer)>& is_buffer_blank) {
  if (std::ranges::count(filled, input.source) > 0) return;
  const auto is_image_blank = [](const Image& image) {
    return image.stand_in == StandIn::nothing || (image.stand_in == StandIn::none && is_blank(image.pixels));
  };
  const auto [kind, index] = input.source;
  std::erase_if(blank_inputs, [&](const Input& other) { return other.source == input.source; });
  const bool is_empty = kind == Source::Kind::buffer ? is_buffer_blank(index) : is_image_blank(pipeline.images[index]);
  is_empty ? blank_inputs.push_back(input) : filled.push_back(input.source);
}

bool is_blank(const Pixels& pixels) {
  const Color first = pixels.at(0);
  return (first == Color(0) || first == Color(0, 0, 0, 1)) && is_constant(pixels);
}

bool is_constant(const Pixels& pixels, int channels) {
  const Color first = pixels.at(0);
  return holds_everywhere(pixels, [&](const Color& color) {
    for (int i = 0; i < channels; ++i) {
      if (color[i] != first[i] && !(std::isnan(color[i]) && std::isnan(first[i]))) return false;
    }
    return true;
  });
}

std::vector<std::string> warnings_about(const Pipeline& pipeline, const Outcome& outcome) {
  std::vector<std::string> warnings;
  if (!outcome.unset_uniforms.empty()) {
    warnings.push_back(fmt::format("no --uniform sets {}, so {} zero", fmt::join(outcome.unset_uniforms, ", "),
                                   outcome.unset_uniforms.size() == 1 ? "it is" : "they are"));
  }
  for (const Input& input : outcome.blank_inputs) warnings.push_back(blank_input_warning(pipeline, input));
  const char* const remedy =
      warnings.empty() ? "; if that is not meant, try other --frames, --uniform or --texture" : "";
  const Pixels& result = outcome.buffers[pipeline.shown];
  const auto has_nan = [](const Color& color) { return std::isnan(color.r + color.g + color.b); };
  if (holds_everywhere(result, has_nan)) {
    warnings.push_back(fmt::format("every pixel of the result is NaN{}", remedy));
  } else if (result.count() > 1 && is_constant(result)) {
    const Color color = result.at(0);
    warnings.push_back(fmt::format("the result is constant: every pixel is ({:.4g}, {:.4g}, {:.4g}, {:.4g}){}", color.r,
                                   color.g, color.b, color.a, remedy));
  }
  return warnings;
}

std::optional<std::string> lost_alpha(const Pipeline& pipeline, const Pixels& result) {
  if (is_constant(result, 3) && !is_constant(result)) return "the picture lies in alpha, and its colour is constant";
  const bool is_opaque = holds_everywhere(result, [](const Color& color) { return color.a > 254.0 / 255; });
  return is_opaque || !pipeline.shows_alpha || result.is_integer() ? std::nullopt
                                                                   : std::optional("its alpha is not opaque");
}

Drift drift_between(const Pipeline& pipeline, const FormatTrial& trial, const Outcome& tried, const Outcome& widest,
                    double tolerance) {
  Distance distance;
  bool has_constant_buffers = true;
  const std::vector<int> buffers = buffers_in(pipeline, trial);
  for (const int buffer : buffers) {
    distance.add(tried.buffers[buffer], widest.buffers[buffer], spec::format(tried.formats[buffer]).bits,
                 spec::format(widest.formats[buffer]).bits);
    has_constant_buffers = has_constant_buffers && is_blank(widest.buffers[buffer]);
  }
  const std::string from = buffers.size() == 1 ? widest.formats[buffers[0]] : "32 bits";
  if (distance.not_finite > 0)
    return {fmt::format("{} values are infinite or NaN, here or in {}", distance.not_finite, from)};

  const bool is_doubtful = has_constant_buffers || !warnings_about(pipeline, widest).empty();
  if (is_doubtful && distance.largest <= tolerance) {
    return {has_constant_buffers ? "its drift is unknown, since it holds only zeros"
                                 : "its drift is unknown, since the run may mean nothing"};
  }
  Drift drift{"no drift from " + from, to_three_digits(distance.largest)};
  if (distance.largest > 0) {
    drift.detail = fmt::format("drifts from {} by {:.3g} at most, and {:.2g} RMS", from, distance.largest,
                               std::sqrt(distance.squares / static_cast<double>(distance.count)));
  }
  const double shown = shown_difference(tried.buffers[pipeline.shown], widest.buffers[pipeline.shown], 0).largest;
  if (is_doubtful && shown <= tolerance) return drift;
  drift.in_picture = to_three_digits(shown);
  if (pipeline.buffers.size() > 1) drift.detail += fmt::format("; the picture by {:.0f} of 255", shown * 255);
  return drift;
}

Difference shown_difference(const Pixels& a, const Pixels& b, double tolerance) {
  Difference difference;
  for (std::size_t i = 0; i < a.count(); ++i) {
    const Color apart = glm::abs(a.shown_at(i) - b.shown_at(i));
    const double most = std::max({apart.r, apart.g, apart.b});
    difference.largest = std::max(difference.largest, most);
    if (most > tolerance) difference.share += 1.0 / static_cast<double>(a.count());
  }
  return difference;
}

}  // namespace glproof::shader
