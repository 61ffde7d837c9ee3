#pragma once

#include <array>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <vector>

#include "shader/machine/machine.hpp"
#include "shader/model/pipeline.hpp"

namespace glproof::shader {

/// The quad's corners are the first four lanes, in the order of a triangle strip.
inline constexpr LaneSet corner_lanes = 0xF;

/// Gives a vertex shader the quad.
void set_attributes(const Pass& pass, const Program& vertex, Machine& machine);

/// The quad as its vertex shader left it: which pixels it covers, and the fragment shader's inputs there.
class Raster {
 public:
  /// `shift` moves the edges, in pixels.
  Raster(const Program& vertex, const Machine& corners, const Program& fragment, Size size, glm::dvec2 shift);

  /// Sets the inputs for the tile with that lower left pixel, and returns the lanes that are drawn.
  LaneSet begin_tile(glm::ivec2 origin, Machine& machine) const;

 private:
  enum class Blend { perspective, linear, flat };

  struct Varying {
    Register to;
    std::array<std::uint32_t, 4> corners;
    Blend blend;
  };

  struct Point {
    int triangle;
    glm::dvec3 weights;  ///< Of its corners, each over its w. Inside, none is negative.
  };

  void add_varyings(const Port& input, const Program& vertex, const Machine& corners);
  [[nodiscard]] Point point_at(glm::dvec2 pixel) const;
  [[nodiscard]] bool covers(glm::dvec2 pixel) const;

  Size size_;
  glm::dvec2 shift_;
  std::array<glm::dvec4, 4> positions_{};
  std::array<glm::dmat3, 2> to_weights_{};
  bool fills_target_ = true;
  Register x_ = 0, y_ = 0;
  std::vector<Varying> varyings_;
};

}  // namespace glproof::shader
