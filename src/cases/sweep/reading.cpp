#include "cases/sweep/reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "cases/run/run.hpp"
#include "engine/check/expect.hpp"
#include "engine/gl/framebuffer.hpp"

namespace glproof::cases {
namespace {

/// A result less `Cell::expected`.
struct Reading {
  double difference, step;
};

/// From the most magnified pixel that is within the scale; nothing if even the first is not.
std::optional<Reading> reading_of(const reference::Image& image, glm::ivec2 corner, const Cell& cell, int component) {
  std::optional<Reading> reading;
  double gain = cell.gain[component];
  for (int pixel = 0; pixel < Cell::pixels; ++pixel, gain *= Cell::zoom_a_pixel) {
    const double shade = image.at(corner.x + pixel, corner.y)[component];
    if (shade <= 0 || shade >= 1) break;
    reading = {std::round((shade - Cell::grey) * 255) / 255 / gain, 1 / (255 * gain)};
  }
  return reading;
}

/// As a share of the exact result, or of 1 if that is smaller. What the pixels cannot resolve counts as no error.
double largest_error(const reference::Image& image, const Cell& cell) {
  double largest = 0;
  for (int component = 0; component < cell.branch->type.rows; ++component) {
    const Reading reading = reading_of(image, cell.corner, cell, component).value_or(Reading{});
    const double exact = cell.sample->exact[component];
    const double error = std::abs(cell.expected[component] + reading.difference - exact) - reading.step / 2;
    largest = std::max(largest, error / std::max(std::abs(exact), 1.0));
  }
  return largest;
}

/// Closes in on a wrong result, by expecting what the last draw showed.
std::optional<double> result_of(Cell cell, int component, const Script& script, Run& run) {
  const bool is_float = cell.branch->type.scalar == Scalar::single;
  std::optional<double> result;
  for (cell.gain[component] = 0x1p-34; cell.gain[component] < (is_float ? 0x1p32 : 1);) {
    run.perform(script.commands_for(cell));
    const reference::Image pixels =
        gl::read_pixels({Cell::pixels, 1}, {GL_RGBA, GL_UNSIGNED_BYTE}, cell.corner.x, cell.corner.y);
    const std::optional<Reading> reading = reading_of(pixels, {0, 0}, cell, component);
    if (!reading) break;
    const double nearer = cell.expected[component] + reading->difference;
    result = cell.expected[component] = is_float ? static_cast<float>(nearer) : std::round(nearer);
    cell.gain[component] = 32 / (255 * reading->step);
  }
  const bool has_wrapped = result && *result < 0 && cell.branch->type.scalar == Scalar::unsigned_whole;
  return has_wrapped ? *result + 0x1p32 : result;
}

gl::Wrong evidence_of(const Cell& cell, const reference::Color& seen, const Script& script, Run& run) {
  const auto [low, high] = cell.right_colors();
  const Type type = cell.branch->type;
  int component = 0;
  while (component < type.rows - 1 && seen[component] >= low[component] && seen[component] <= high[component])
    ++component;
  std::string place = cell.branch->shown;
  for (const Command& uniform : cell.sample->uniforms)
    place += fmt::format(", {} = ({})", uniform.name, numbers_text(uniform, ", "));
  if (type.rows > 1) place += fmt::format(", component {}", component);

  const double exact = cell.sample->exact[component], tolerance = cell.sample->tolerance[component];
  const std::optional<double> result = result_of(cell, component, script, run);
  const auto text = [&](double number) {
    return fmt::format("{:.{}g}", number, type.scalar == Scalar::single ? 9 : 11);
  };
  return {place, text(exact) + (tolerance > 0 ? fmt::format(" ±{:.2g}", tolerance) : ""),
          result && std::abs(*result - exact) > tolerance ? text(*result) : "the colour " + engine::color_text(seen)};
}

engine::Observation measured(double error) {
  if (error == 0) return {0.0};
  return {std::stod(fmt::format("{:.2g}", error)), fmt::format("right to {:.0f} bits", std::floor(-std::log2(error)))};
}

}  // namespace

std::vector<Outcome> run_script(const Script& script, const gl::Driver& driver) {
  const Case program = read_case(script.program_text(), "a sweep");
  Run run(program, driver);
  for (const Cell& cell : script.cells()) run.perform(script.commands_for(cell));
  const reference::Image image = gl::read_pixels(script.size());

  std::vector<Outcome> outcomes(script.trials().size());
  std::vector<double> errors(outcomes.size());
  for (const Cell& cell : script.cells()) {
    if (std::holds_alternative<gl::Wrong>(outcomes[cell.trial])) continue;
    if (const reference::Color& seen = image.at(cell.corner.x, cell.corner.y); !cell.right_colors().contains(seen)) {
      outcomes[cell.trial] = evidence_of(cell, seen, script, run);
    } else {
      errors[cell.trial] = std::max(errors[cell.trial], largest_error(image, cell));
    }
  }
  for (std::size_t trial = 0; trial < outcomes.size(); ++trial) {
    if (script.trials()[trial].is_measured && !std::holds_alternative<gl::Wrong>(outcomes[trial]))
      outcomes[trial] = measured(errors[trial]);
  }
  return outcomes;
}

}  // namespace glproof::cases
