#pragma once

#include <array>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cases/format/command.hpp"
#include "cases/sweep/case_check.hpp"
#include "core/reference/image.hpp"
#include "core/spec/glsl_version.hpp"

// A sweep judges many expressions in one program, since compiling takes far longer than drawing. A uniform chooses the
// expression, and each draw shows how far its result is from the CPU's.
namespace glproof::cases {

enum class ShaderStage { vertex, fragment };

constexpr std::array<std::string_view, 2> names_of(ShaderStage /*tag*/) { return {"vertex", "fragment"}; }

/// One draw: the inputs, and the right answer to them.
struct Sample {
  std::vector<Command> uniforms;
  reference::Color exact{0}, tolerance{0};
};

/// GLSL ES 1.00 that leaves a scalar or a vector in the variable `value`, which it declares.
struct Branch {
  std::string code;
  std::string shown;  ///< What a failure calls it.
  Type type;
  std::vector<Sample> samples;
};

/// What one check adds to the program.
struct Trial {
  std::set<std::string> uniforms;  ///< Their declarations, which trials may share.
  std::string functions;
  std::vector<Branch> branches;
  int bits = 10;             ///< Of a mantissa, which the shader's floats are sure to have.
  bool is_measured = false;  ///< Whether the check's value is the largest error.
};

struct Member {
  engine::Check check;  ///< Without its experiment.
  std::function<Trial(spec::GlslVersion)> trial;
};

struct Sweep {
  engine::Id id;  ///< Of the check of the whole program.
  ShaderStage stage;
  bool needs_highp;
  std::vector<Member> members;
};

/// The check of the whole program, which takes the blame if that crashes, and then the members. A member that is not
/// right in the whole program is judged in a program of its own, which is also the file that it is saved as.
CaseChecks checks_of(Sweep sweep);

}  // namespace glproof::cases
