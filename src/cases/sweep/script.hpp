#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <string>
#include <vector>

#include "cases/sweep/sweep.hpp"
#include "core/base/size.hpp"
#include "core/reference/precision.hpp"

namespace glproof::cases {

/// A sample's draw. It covers four pixels in a row, which show (result - expected) * gain, magnified by 1, 16, 256 and
/// 4096, around mid-grey. So an 8-bit target tells a rounding error from a wrong answer, and measures both.
struct Cell {
  static constexpr int pixels = 4;
  static constexpr double grey = 128.0 / 255, zoom_a_pixel = 16;

  std::size_t trial;
  const Branch* branch;
  const Sample* sample;
  int which;  ///< The number of the branch in the program.
  glm::ivec2 corner;
  reference::Color expected, gain;

  /// What the first pixel may be.
  [[nodiscard]] reference::Range right_colors() const;
};

/// The case that runs some trials in one program.
class Script {
 public:
  Script(std::vector<Trial> trials, ShaderStage stage, spec::GlslVersion dialect);
  Script(const Script&) = delete;
  Script& operator=(const Script&) = delete;

  [[nodiscard]] std::span<const Trial> trials() const { return trials_; }
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] Size size() const { return size_; }

  /// All but the section [test].
  [[nodiscard]] std::string program_text() const;

  [[nodiscard]] std::vector<Command> commands_for(const Cell& cell) const;

  /// All of it, with a probe for each cell.
  [[nodiscard]] std::string file_text(std::string_view title) const;

 private:
  [[nodiscard]] std::string difference_function() const;

  std::vector<Trial> trials_;
  ShaderStage stage_;
  spec::GlslVersion dialect_;
  std::vector<Cell> cells_;
  Size size_;
};

/// The nearest number that has a mantissa of so many bits.
double with_mantissa(double number, int bits);

Command uniform_of(std::string name, Type type, std::vector<double> numbers);

/// The numbers of a command, so that reading them back gives the same.
std::string numbers_text(const Command& command, std::string_view separator);

}  // namespace glproof::cases
