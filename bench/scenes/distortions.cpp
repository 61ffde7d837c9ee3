// Four ways to bend an image round the pointer.
#include <fmt/format.h>

#include "bench/scenes/glsl.hpp"
#include "embedded/backdrop_glsl.hpp"
#include "embedded/gravity_glsl.hpp"
#include "embedded/lens_glsl.hpp"
#include "embedded/swirl_glsl.hpp"
#include "embedded/wave_glsl.hpp"
#include "engine/gl/bitmaps.hpp"

namespace glproof::scenes {
namespace glsl {

struct Backdrop : Inputs {
#include "bench/scenes/shaders/backdrop.glsl"
};
struct Lens : Backdrop {
#include "bench/scenes/shaders/lens.glsl"
};
struct Swirl : Backdrop {
#include "bench/scenes/shaders/swirl.glsl"
};
struct Gravity : Backdrop {
#include "bench/scenes/shaders/gravity.glsl"
};
struct Wave : Backdrop {
#include "bench/scenes/shaders/wave.glsl"
};

}  // namespace glsl

namespace {

template <class Formulas>
class Distortion : public Scene {
 public:
  Distortion(Resources& resources, const SceneOptions& options, std::string_view source)
      : quad_(resources.quad()),
        image_(image_of(resources, options)),
        texture_(gl::make_texture(resources.driver(), image_, Filter::linear, Wrap::clamp)),
        program_(glsl::compile_shade(resources.driver(), fmt::format("{}{}", embedded::backdrop_glsl, source))) {}

  void draw(const Frame& frame) override {
    glsl::Inputs(frame, &image_).send_to(program_);
    texture_.bind();
    quad_.draw();
  }

  ExpectedPicture answer(const Frame& frame) override {
    Formulas cpu{{glsl::Inputs(frame, &image_)}};
    // A sine may be off by 2^-11 (GLSL ES 3.20 section 4.7.1), which moves a sample by as much of the picture.
    return {[cpu](glm::dvec2 pixel) mutable { return exactly(cpu.shade(cpu.centred(pixel))); },
            0.125 + 0x1p-11 * frame.size.height, filtered_margin};
  }

 private:
  const gl::Mesh& quad_;
  reference::Bitmap image_;
  gl::Texture texture_;
  gl::Program program_;
};

}  // namespace

std::unique_ptr<Scene> lens(Resources& resources, const SceneOptions& options) {
  return std::make_unique<Distortion<glsl::Lens>>(resources, options, embedded::lens_glsl);
}

std::unique_ptr<Scene> swirl(Resources& resources, const SceneOptions& options) {
  return std::make_unique<Distortion<glsl::Swirl>>(resources, options, embedded::swirl_glsl);
}

std::unique_ptr<Scene> gravity(Resources& resources, const SceneOptions& options) {
  return std::make_unique<Distortion<glsl::Gravity>>(resources, options, embedded::gravity_glsl);
}

std::unique_ptr<Scene> wave(Resources& resources, const SceneOptions& options) {
  return std::make_unique<Distortion<glsl::Wave>>(resources, options, embedded::wave_glsl);
}

}  // namespace glproof::scenes
