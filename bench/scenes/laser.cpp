#include "bench/scenes/glsl.hpp"
#include "core/reference/patterns.hpp"
#include "embedded/laser_glsl.hpp"
#include "engine/gl/bitmaps.hpp"

namespace glproof::scenes {
namespace glsl {

struct Laser : Inputs {
  real noise_error = 0;
  [[nodiscard]] vec3 texel(vec2 uv) const { return clamp(Inputs::texel(uv) + noise_error, 0.0, 1.0); }

#include "bench/scenes/shaders/laser.glsl"
};

}  // namespace glsl

namespace {

/// One bit a texel. GL has no such format, so each is held as 0 or 255.
reference::Bitmap beam_noise(std::uint32_t seed) {
  reference::Xorshift random(seed);
  return reference::generate({4096, 8},
                             [&](int, int y) { return glm::u8vec3(random() < (y < 4 ? 0.75 : 0.25) ? 255 : 0); });
}

class LaserScene : public Scene {
 public:
  LaserScene(Resources& resources, const SceneOptions& options)
      : quad_(resources.quad()),
        noise_(beam_noise(options.seed)),
        texture_(gl::make_texture(resources.driver(), noise_, Filter::linear, Wrap::repeat)),
        program_(glsl::compile(resources.driver(), embedded::laser_glsl)) {}

  void draw(const Frame& frame) override {
    glsl::Inputs(frame).send_to(program_);
    texture_.bind();
    quad_.draw();
  }

  ExpectedPicture answer(const Frame& frame) override {
    glsl::Laser cpu{glsl::Inputs(frame, &noise_, Wrap::repeat)};
    const auto at = [cpu, along = cpu.aim(), across = cpu.beside() / cpu.half_width](glm::dvec2 pixel) mutable {
      const glm::dvec2 offset = cpu.centred(pixel) - cpu.muzzle();
      const auto with_error = [&](double noise_error) {
        glsl::Laser erring = cpu;
        erring.noise_error = noise_error;
        return exactly(erring.layers({glm::dot(offset, along), glm::dot(offset, across)}));
      };
      // Neighbouring texels are black and white, so a filter's whole slack shows, on both axes.
      return hull(with_error(-2 * reference::filter_slack), with_error(2 * reference::filter_slack));
    };
    // ES 2.0's highp holds a texture coordinate to 2^-16, and the fringe stretches one 200-fold.
    return {at, 0.125 + 200 * 0x1p-16 * frame.size.height, filtered_margin};
  }

 private:
  const gl::Mesh& quad_;
  reference::Bitmap noise_;
  gl::Texture texture_;
  gl::Program program_;
};

}  // namespace

std::unique_ptr<Scene> laser(Resources& resources, const SceneOptions& options) {
  return std::make_unique<LaserScene>(resources, options);
}

}  // namespace glproof::scenes
