#pragma once

#include <string>
#include <vector>

#include "bench/scenes/scene.hpp"
#include "engine/gl/program.hpp"
#include "shader/source.hpp"

namespace glproof::scenes {

/// Reads the shader that the options name. Throws InputError.
shader::Source users_source(const Resources& resources, const SceneOptions& options);

/// The user's shader, compiled.
class UserProgram {
 public:
  /// Throws gl::Unsupported if the context lacks the version, or with the log if it does not compile.
  UserProgram(const gl::Driver& driver, const shader::Source& source, const spec::GlslVersion& version);

  /// Under its own #version if the context has that, and otherwise under the highest that compiles.
  static UserProgram best(const gl::Driver& driver, const shader::Source& source);

  [[nodiscard]] const gl::Program& program() const { return program_; }
  [[nodiscard]] const std::string& version() const { return version_; }

  /// Those that have neither a well-known name nor a value in the options.
  [[nodiscard]] std::vector<std::string> unset_uniforms(const SceneOptions& options) const;

  /// `number` counts frames from 0.
  void set_uniforms(const SceneOptions& options, const Frame& frame, int number) const;

 private:
  struct Uniform {
    std::string name;
    GLint location;
    GLenum type;
    void set(const glm::vec4& value) const;
  };

  gl::Program program_;
  std::string version_;
  std::vector<Uniform> uniforms_;  ///< All but the samplers, which stay on texture unit 0.
};

}  // namespace glproof::scenes
