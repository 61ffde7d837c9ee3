#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/glsl_version.hpp"

namespace glproof::shader {

inline constexpr std::size_t max_source_bytes = 1 << 20;

/// Frames a second, by the shader's clock.
inline constexpr int frame_rate = 60;

/// The side of the first frame that is drawn, before anything is known of its cost.
inline constexpr int first_side = 4;

/// A fragment shader as the user wrote it: plain GLSL with `main`, or Shadertoy's `mainImage`.
class Source {
 public:
  // These throw InputError with the cause.
  explicit Source(std::string_view text);
  Source(std::string_view text, const std::filesystem::path& file);

  [[nodiscard]] const std::optional<spec::GlslVersion>& own_version() const { return own_version_; }

  /// What follows "#version". The file's own keeps its profile.
  [[nodiscard]] std::string directive(const spec::GlslVersion& version) const;

  /// Plain GLSL changes in nothing but its #version.
  [[nodiscard]] std::string fragment_shader(const spec::GlslVersion& version) const;

  /// Draws a quad, and gives each of the fragment shader's inputs a coordinate from 0 to 1.
  [[nodiscard]] std::string vertex_shader(const spec::GlslVersion& version) const;

  /// A compiler's log about `fragment_shader`, with each place as "line N" of the user's file.
  [[nodiscard]] std::string rejection(std::string_view log, const spec::GlslVersion& version) const;

 private:
  struct Input {
    std::string qualifiers, type;
  };

  void take_version(std::string_view directive);
  void find_declarations();
  [[nodiscard]] std::string prelude(const spec::GlslVersion& version) const;

  std::string code_;  ///< Without comments or #version, and with every line in its place.
  std::optional<spec::GlslVersion> own_version_;
  std::string own_directive_;
  bool has_main_ = false;
  std::map<std::string, Input> inputs_;
};

/// Whether a result's detail is from `Source::rejection`.
bool is_rejection(std::string_view detail);

/// A rejection as lines for a terminal, each place as FILE:LINE, which editors can follow.
std::vector<std::string> rejection_lines(std::string_view detail, const std::string& file);

}  // namespace glproof::shader
