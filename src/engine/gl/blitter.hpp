#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "engine/gl/mesh.hpp"
#include "engine/gl/program.hpp"

namespace glproof::gl {

/// The texture coordinates that a viewport covers.
struct Region {
  glm::vec2 origin{0, 0}, extent{1, 1};
};

/// Fills the viewport with the bound texture, by a shader if the context has them and otherwise by fixed function.
class Blitter {
 public:
  explicit Blitter(const Driver& driver);

  void show(const Region& window = {}) const;

  /// Does all of `show` that precedes drawing a quad. Needs shaders.
  void use(const Region& window) const;

 private:
  Mesh quad_;
  std::optional<Program> program_;
};

}  // namespace glproof::gl
