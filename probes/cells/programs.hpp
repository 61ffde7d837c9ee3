#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/gl/program.hpp"

namespace glproof::probes::cells {

/// Where the attributes are. `extra0` to `extra3` follow each other. No check uses or sets `unset`, which
/// keeps its initial value.
namespace location {
inline constexpr GLuint position = 0, color = 1, gain = 2, unset = 3, extra = 4;
}

/// The parts of the two tinted shaders, in the dialect of engine/gl/shaders/dialect.glsl.
struct Code {
  std::string head;  ///< Declarations for both stages.
  std::string vertex_head;
  std::string vertex = "pass_on();";
  std::string fragment_head;
  std::string fragment = "fragment = tint;";
  std::vector<std::string> vertex_extensions, fragment_extensions;
  bool has_own_outputs = false;
  GLenum capture = GL_NONE;  ///< The transform feedback mode, for gl_Position and `tint`.
};

/// Compiles each program once. Whoever uses one must set all of its uniforms. HIGHP goes before a sampler or
/// image type, which ES wants a precision for and older desktop GLSL allows none.
class Programs {
 public:
  explicit Programs(const gl::Driver& driver) : driver_(driver) {}

  // These leave the program in use, and throw Declined.
  const gl::Program& use(const Code& code);
  const gl::Program& use_compute(const std::string& body, const std::vector<std::string>& extensions = {});

 private:
  [[nodiscard]] gl::Preamble preamble_with(const std::vector<std::string>& extensions) const;

  template <class Build>
  const gl::Program& kept(const std::string& key, Build build);

  const gl::Driver& driver_;
  std::map<std::string, gl::Program> programs_;
};

}  // namespace glproof::probes::cells
