#pragma once

#include <glm/vec2.hpp>
#include <map>
#include <string>
#include <vector>

#include "core/reference/precision.hpp"
#include "engine/gl/canvas.hpp"
#include "engine/gl/painter.hpp"

namespace glproof::gl {

struct Sampling {
  Numbers numbers = Numbers::floats;
  glm::vec2 origin{0, 0}, extent{1, 1};  ///< The region of texture coordinates that the pixels cover.
  bool default_precision = false;        ///< On ES, leave the sampler at lowp.
};

/// Up to three more textures for the shader to sample and ignore. It needs GLSL 1.30 or ES 3.00.
struct Company {
  std::vector<Texture> others;
  int place = 0;  ///< The texture unit of the one that is read. The others fill the rest in order.
};

/// Finds out what a texture gives a shader, to the last bit, using nothing but an 8-bit target. Without shaders it
/// finds out what the fixed-function pipeline gets, to 8 bits.
class TextureReader {
 public:
  explicit TextureReader(const Driver& driver);

  /// Samples at the centre of each of `size` pixels, at most 64 by 64. Leaves its own target bound, and blending and
  /// the depth and stencil tests off. Sizes from 2^23 up come back as about 2^23.
  reference::Image sample(const Texture& texture, Size size, const Sampling& sampling = {},
                          const Company& company = {});

  /// `exact`, widened by what this context's pipeline may lose of a float.
  [[nodiscard]] reference::Range tolerant(const reference::Range& exact) const;

 private:
  const Program& program_for(const Sampling& sampling, int images);
  reference::Image sample_fixed_function(Size size, const Sampling& sampling);

  const Driver& driver_;
  std::optional<Canvas> canvas_;  ///< Made on first use, since not every context can have one.
  Mesh quad_;
  std::map<std::pair<std::string, int>, Program> programs_;
};

}  // namespace glproof::gl
