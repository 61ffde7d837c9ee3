#pragma once

#include <map>

#include "core/reference/image.hpp"
#include "core/spec/format.hpp"
#include "engine/gl/mesh.hpp"
#include "engine/gl/program.hpp"

namespace glproof::gl {

/// What a shader reads from a texture or writes to a target.
enum class Numbers { floats, unsigned_whole, signed_whole };

Numbers numbers_of(const spec::Format& format);

/// Draws in one colour, with a shader if the context has them and otherwise with the fixed-function pipeline.
class Painter {
 public:
  explicit Painter(const Driver& driver) : driver_(driver), quad_(gl::quad(driver)) {}

  void paint(const Mesh& mesh, const reference::Color& color, Numbers numbers = Numbers::floats);

  /// With points of a size, and a shader that is fit to be timed.
  void paint_plainly(const Mesh& mesh, const reference::Color& color, double point_size = 1);

  /// Paints the viewport.
  void fill(const reference::Color& color, Numbers numbers = Numbers::floats) { paint(quad_, color, numbers); }

  [[nodiscard]] const Mesh& quad() const { return quad_; }

 private:
  const Driver& driver_;
  Mesh quad_;
  std::map<Numbers, Program> programs_;
  std::optional<Program> plain_;
};

}  // namespace glproof::gl
