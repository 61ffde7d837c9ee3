#include "cases/sweep/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "cases/sweep/dialect.hpp"
#include "embedded/sweep_fragment_shader_test.hpp"
#include "embedded/sweep_vertex_shader_test.hpp"
#include "engine/gl/context.hpp"

namespace glproof::cases {
namespace {

using reference::Color;

constexpr int cells_a_row = gl::surface_size.width / Cell::pixels;

/// Puts all right answers within a quarter of mid-grey. The gain is a power of two, so that it adds no error.
void aim(Cell& cell, int bits) {
  const int most_gain_bits = bits <= 10 ? 13 : 40;  // mediump need only reach 2^14.
  for (int i = 0; i < 4; ++i) {
    const double exact = cell.sample->exact[i];
    const bool is_float = cell.branch->type.scalar == Scalar::single;
    cell.expected[i] = is_float ? with_mantissa(exact, bits) : exact;
    const double reach = is_float ? std::max(cell.sample->tolerance[i] + std::abs(exact - cell.expected[i]),
                                             std::ldexp(std::abs(exact), -bits - 1))
                                  : 1;
    cell.gain[i] = std::ldexp(1, reach == 0 ? most_gain_bits : std::min(-3 - std::ilogb(reach), most_gain_bits));
  }
}

std::string four_numbers(const Color& color) {
  return fmt::format("{:.5f} {:.5f} {:.5f} {:.5f}", color.r, color.g, color.b, color.a);
}

}  // namespace

double with_mantissa(double number, int bits) {
  if (number == 0) return 0;
  const int shift = bits - std::ilogb(number);
  return std::ldexp(std::round(std::ldexp(number, shift)), -shift);
}

Command uniform_of(std::string name, Type type, std::vector<double> numbers) {
  return {0, Verb::uniform, std::move(numbers), std::move(name), type};
}

std::string numbers_text(const Command& command, std::string_view separator) {
  if (command.type.scalar != Scalar::single) return fmt::format("{:.0f}", fmt::join(command.numbers, separator));
  return fmt::to_string(fmt::join(std::vector<float>(command.numbers.begin(), command.numbers.end()), separator));
}

reference::Range Cell::right_colors() const {
  return reference::around(grey + (sample->exact - expected) * gain, sample->tolerance * gain + 1.5 / 255);
}

Script::Script(std::vector<Trial> trials, ShaderStage stage, spec::GlslVersion dialect)
    : trials_(std::move(trials)), stage_(stage), dialect_(dialect) {
  int which = 0;
  for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
    for (const Branch& branch : trials_[trial].branches) {
      for (const Sample& sample : branch.samples) {
        const int index = static_cast<int>(cells_.size());
        cells_.push_back({trial, &branch, &sample, which, {index % cells_a_row * Cell::pixels, index / cells_a_row}});
        aim(cells_.back(), trials_[trial].bits);
      }
      ++which;
    }
  }
  size_ = {gl::surface_size.width, static_cast<int>(cells_.size()) / cells_a_row + 1};
}

std::string Script::difference_function() const {
  std::set<std::string> uniforms;
  std::string functions, branches;
  int which = 0;
  for (const Trial& trial : trials_) {
    uniforms.insert(trial.uniforms.begin(), trial.uniforms.end());
    functions += trial.functions;
    for (const Branch& branch : trial.branches) {
      const std::string_view part = std::string_view("xyzw").substr(0, branch.type.rows);
      const std::string keep =
          branch.type.scalar == Scalar::single
              ? fmt::format("result.{} = value;", part)
              : fmt::format("whole.{} = {}(value);", part, Type{Scalar::whole, branch.type.rows}.name());
      branches += fmt::format("  if (which == {}) {{ {} {} }}\n", which++, branch.code, keep);
    }
  }
  return fmt::format(R"(uniform int which;
uniform vec4 expected, gain;
uniform ivec4 expected_whole;
{}

{}vec4 difference() {{
  vec4 result = vec4(0.0);
  ivec4 whole = ivec4(0);
{}  vec4 distance_of_floats = result - expected;
  return (distance_of_floats + vec4(whole - expected_whole)) * gain;
}}
)",
                     fmt::join(uniforms, "\n"), functions, branches);
}

std::string Script::program_text() const {
  constexpr std::string_view mark = "@DIFFERENCE@";
  std::string text(stage_ == ShaderStage::vertex ? embedded::sweep_vertex_shader_test
                                                 : embedded::sweep_fragment_shader_test);
  text.replace(text.find(mark), mark.size(), difference_function());
  return ported(
      fmt::format("[require]\nGL ES >= 2.0\nGLSL ES >= 1.00\nSIZE {} {}\n\n{}", size_.width, size_.height, text),
      {100, true}, dialect_);
}

std::vector<Command> Script::commands_for(const Cell& cell) const {
  const auto four = [](const Color& color) { return std::vector{color.r, color.g, color.b, color.a}; };
  const bool is_float = cell.branch->type.scalar == Scalar::single;
  // An unsigned result is compared as the signed number of the same bits.
  const Color whole(glm::ivec4(glm::uvec4(glm::vec<4, std::int64_t>(is_float ? Color(0) : cell.expected))));
  const glm::dvec2 pixel = 2.0 / glm::dvec2(size_.width, size_.height), corner = glm::dvec2(cell.corner) * pixel - 1.0;

  std::vector<Command> commands = cell.sample->uniforms;
  commands.push_back(uniform_of("which", {Scalar::whole}, {static_cast<double>(cell.which)}));
  commands.push_back(uniform_of("expected", {Scalar::single, 4}, four(is_float ? cell.expected : Color(0))));
  commands.push_back(uniform_of("expected_whole", {Scalar::whole, 4}, four(whole)));
  commands.push_back(uniform_of("gain", {Scalar::single, 4}, four(cell.gain)));
  commands.push_back({0, Verb::draw_rect_tex, {corner.x, corner.y, Cell::pixels * pixel.x, pixel.y, 0, 0, 1, 1}});
  return commands;
}

std::string Script::file_text(std::string_view title) const {
  std::string text = fmt::format(
      "# {}\n# Each draw shows (result - expected) * gain around mid-grey, magnified further from its second pixel "
      "on.\n"
      "\n{}\n[test]\nclear color 0 0 0 0\nclear\n",
      title, program_text());
  for (const Cell& cell : cells_) {
    text += fmt::format("\n# {}\n", cell.branch->shown);
    for (const Command& command : commands_for(cell)) {
      text += command.verb == Verb::uniform ? fmt::format("uniform {} {}", command.type.name(), command.name)
                                            : "draw rect tex";
      text += fmt::format(" {}\n", numbers_text(command, " "));
    }
    const auto [low, high] = cell.right_colors();
    text += fmt::format("tolerance {}\nprobe rgba {} {} {}\n", four_numbers((high - low) / 2.0), cell.corner.x,
                        cell.corner.y, four_numbers((low + high) / 2.0));
  }
  return text;
}

}  // namespace glproof::cases
