#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>

#include "cases/format/case.hpp"
#include "cases/run/geometry.hpp"
#include "cases/run/settings.hpp"
#include "cases/run/uniforms.hpp"
#include "core/reference/image.hpp"
#include "engine/check/check.hpp"
#include "engine/gl/canvas.hpp"

namespace glproof::cases {

/// A case's target and program, ready for commands. Its functions throw the exceptions of engine/gl/errors.hpp.
class Run {
 public:
  /// The case must outlive this.
  Run(const Case& given, const gl::Driver& driver);

  /// As in shader_runner, a GL error counts for nothing, since it may be the case's own mistake.
  void perform(std::span<const Command> commands);

  /// Whether some command has held the driver to an answer.
  [[nodiscard]] bool has_verified() const { return has_verified_; }

 private:
  void perform(const Command& command);
  void adopt(gl::Program program);
  void check_pixels(const Command& command);

  const Case& case_;
  const gl::Driver& driver_;
  gl::Canvas canvas_;
  Settings settings_;
  std::optional<gl::Program> program_;  ///< Absent if it was not meant to link.
  std::optional<Uniforms> uniforms_;
  std::optional<Geometry> geometry_;
  reference::Color tolerance_{0.01};
  std::set<std::string> inactive_uniforms_;
  bool has_clear_color_ = false, has_verified_ = false;
};

/// Runs a whole case, as the experiment of a check.
engine::Observation run_case(const Case& given, const gl::Driver& driver);

}  // namespace glproof::cases
