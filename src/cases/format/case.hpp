#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/format/command.hpp"
#include "core/base/size.hpp"
#include "core/spec/capabilities.hpp"
#include "core/spec/glsl_version.hpp"

// A file in piglit's .shader_test format, as data. piglit's shader_runner defines the format.
namespace glproof::cases {

inline constexpr std::string_view file_extension = ".shader_test";
inline constexpr std::size_t max_case_bytes = std::size_t{16} << 20;

struct LeastLimit {
  std::string name;  ///< Such as GL_MAX_VERTEX_ATTRIBS.
  double value;
};

/// The section [require].
struct Requirements {
  enum class Profile { any, core, compatibility };

  std::optional<spec::GlslVersion> glsl;  ///< Also the #version of a shader that names none.
  spec::Version version;
  bool is_es = false;
  Profile profile = Profile::any;
  std::vector<std::string> extensions, absent_extensions;
  std::vector<LeastLimit> limits;
  Size size{250, 250};

  /// As shader_runner chooses its context. Older cases are free to use what the core profile has dropped.
  [[nodiscard]] bool suits_core_profile() const {
    const bool is_recent = version >= spec::Version{3, 1} || (glsl && glsl->number >= 140);
    return !is_es && is_recent && profile != Profile::compatibility;
  }
};

struct Stage {
  GLenum stage;
  std::string source;
};

/// The section [vertex data].
struct VertexData {
  struct Column {
    std::string attribute;
    int location_offset;  ///< For an element of an array, or a column of a matrix.
    Type type;
  };

  std::vector<Column> columns;
  std::vector<std::vector<double>> rows;
};

struct Case {
  std::vector<std::string> notes;  ///< The lines above the first section, less their comment marks.
  Requirements requirements;
  std::vector<Stage> stages;
  VertexData vertex_data;
  std::vector<Command> commands;

  /// The first thing in it that glproof cannot do, with its line. If there is one, the rest is incomplete.
  std::string unsupported;
};

/// Throws InputError, which starts with `file` and the line.
Case read_case(std::string_view text, std::string_view file);

}  // namespace glproof::cases
