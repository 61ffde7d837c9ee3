#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/gl/driver.hpp"

namespace glproof::gl {

struct Shader {
  GLenum stage;
  std::string source;  ///< Whole, from #version on.
};

/// A linked program. The attribute `position`, or `glproof_position` beside a user's names, is at location 0.
class Program {
 public:
  /// Throws Declined with the compiler's or the linker's log.
  Program(std::initializer_list<Shader> shaders);
  /// The same with no attribute bound. `before_link` gets the program's id once every shader has compiled.
  Program(std::span<const Shader> shaders, const std::function<void(GLuint)>& before_link);
  Program(Program&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Program& operator=(Program&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Program();

  [[nodiscard]] GLuint id() const { return id_; }
  void use() const { glUseProgram(id_); }
  [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(id_, name); }

  /// A new program, from this one's binary. Throws Wrong, and Unsupported if the driver turns the binary down.
  [[nodiscard]] Program reloaded_from_binary() const;

 private:
  explicit Program(GLuint id) : id_(id) {}

  GLuint id_;
};

/// What goes between #version and the dialect.
struct Preamble {
  std::vector<std::pair<std::string, std::string>> macros;
  std::vector<std::string> extensions;  ///< Each is required.
  std::string version;                  ///< Such as "300 es"; by default the context's highest.
};

/// `body` under a #version, the preamble and shaders/dialect.glsl.
Shader portable_shader(const Driver& driver, GLenum stage, std::string_view body, const Preamble& preamble = {});

/// A fragment shader in that dialect, after a vertex shader that gives it `VARYING vec2 uv`.
Program fragment_program(const Driver& driver, std::string_view body, const Preamble& preamble = {});

/// Both stages from one source in that dialect.
Program two_stage_program(const Driver& driver, std::string_view body, const Preamble& preamble = {});

Program compute_program(const Driver& driver, std::string_view body, const Preamble& preamble = {});

/// Mesa's shader cache remembers that a source compiled in some context, and then skips compiling it in any other.
/// This adds a last line that keeps one profile's answer from standing in for another's.
std::string for_this_context(const Driver& driver, std::string_view source);

}  // namespace glproof::gl
