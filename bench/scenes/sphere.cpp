#include <numbers>

#include "bench/scenes/glsl.hpp"
#include "core/spec/rules.hpp"
#include "embedded/sphere_glsl.hpp"
#include "engine/gl/blitter.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::scenes {
namespace glsl {

struct Sphere : Inputs {
#include "bench/scenes/shaders/sphere.glsl"
};

}  // namespace glsl

namespace {

constexpr int segments = 128;

/// A unit sphere, as one triangle strip that winds from pole to pole.
std::vector<glm::vec3> sphere_strip() {
  std::vector<glm::vec3> points;
  for (int ring = 0; ring < segments / 2; ++ring) {
    for (int step = 0; step < 2 * segments + 2; ++step) {
      const glm::dvec2 angles = glm::dvec2(step / 2, ring + step % 2) * (2 * std::numbers::pi / segments);
      points.emplace_back(std::sin(angles.y) * std::cos(angles.x), std::cos(angles.y),
                          std::sin(angles.y) * std::sin(angles.x));
    }
  }
  return points;
}

#define GLPROOF_CALL(function) (is_ext_ ? function##EXT : (function))

/// A colour texture and a depth renderbuffer, through EXT_framebuffer_object even where the core functions exist too.
class DepthTarget {
 public:
  DepthTarget(const gl::Driver& driver, Size size)
      : is_ext_(driver.has(spec::rules::ext_fbo)),
        size_(size),
        color_(gl::make_texture(driver, spec::format("rgba8"), size)) {
    gl::set_filters(color_, GL_LINEAR, GL_LINEAR);
    GLPROOF_CALL(glGenRenderbuffers)(1, &depth_);
    GLPROOF_CALL(glBindRenderbuffer)(GL_RENDERBUFFER, depth_);
    GLPROOF_CALL(glRenderbufferStorage)(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, size.width, size.height);
    GLPROOF_CALL(glGenFramebuffers)(1, &framebuffer_);
    GLPROOF_CALL(glBindFramebuffer)(GL_FRAMEBUFFER, framebuffer_);
    GLPROOF_CALL(glFramebufferTexture2D)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.id(), 0);
    GLPROOF_CALL(glFramebufferRenderbuffer)(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
  }
  DepthTarget(const DepthTarget&) = delete;
  DepthTarget& operator=(const DepthTarget&) = delete;
  ~DepthTarget() {
    GLPROOF_CALL(glDeleteFramebuffers)(1, &framebuffer_);
    GLPROOF_CALL(glDeleteRenderbuffers)(1, &depth_);
  }

  [[nodiscard]] Size size() const { return size_; }
  void bind_texture() const { color_.bind(); }
  void begin() const {
    GLPROOF_CALL(glBindFramebuffer)(GL_FRAMEBUFFER, framebuffer_);
    gl::begin_pass(size_);
  }

 private:
  bool is_ext_;
  Size size_;
  gl::Texture color_;
  GLuint depth_ = 0, framebuffer_ = 0;
};

/// Drawn at twice the picture's width and height where that is affordable, and shown reduced.
class SphereScene : public Scene {
 public:
  explicit SphereScene(Resources& resources)
      : resources_(resources),
        mesh_(resources.driver(), GL_TRIANGLE_STRIP, sphere_strip()),
        program_(glsl::compile(resources.driver(), embedded::sphere_glsl)),
        blitter_(resources.driver()) {}

  void prepare(const Frame& frame) override {
    const double affordable = std::min(8192.0, gl::largest_target(resources_.driver()));
    const int scale = 2 * std::max(frame.size.width, frame.size.height) <= affordable ? 2 : 1;
    if (const Size size{scale * frame.size.width, scale * frame.size.height}; !target_ || target_->size() != size) {
      resources_.require_textures(spec::format("rgba8"), size, 3);
      target_.emplace(resources_.driver(), size);
      gl::require_complete();
    }
    target_->begin();
    glsl::Inputs(frame).send_to(program_);
    glEnable(GL_DEPTH_TEST);
    for (const float number : {0, 1}) {
      glUniform1f(program_.uniform("drawn_ball"), number);
      mesh_.draw();
    }
    glDisable(GL_DEPTH_TEST);
  }

  void draw(const Frame& /*frame*/) override {
    target_.value().bind_texture();
    blitter_.show();
  }

  ExpectedPicture answer(const Frame& frame) override {
    const auto at = [cpu = glsl::Sphere{glsl::Inputs(frame)}](glm::dvec2 pixel) mutable {
      glm::dvec3 color(0);
      double nearest = -1;
      for (const double number : {0, 1}) {
        const glm::dvec4 ball = cpu.ball(number);
        const glm::dvec2 across = (cpu.centred(pixel) - glm::dvec2(ball)) / ball.w;
        if (glm::dot(across, across) > 1) continue;
        const glm::dvec3 normal(across, std::sqrt(1 - glm::dot(across, across)));
        if (ball.z + normal.z * ball.w < nearest) continue;
        nearest = ball.z + normal.z * ball.w;
        color = cpu.lit(normal, number);
      }
      return exactly(color);
    };
    // A pixel is the mean of four samples around its centre, and a facet's middle lies inside the sphere.
    const double sag = 1 - std::cos(std::numbers::sqrt2 * std::numbers::pi / segments);
    return {at, 0.5 + sag * frame.size.height / 2, filtered_margin};
  }

 private:
  Resources& resources_;
  gl::Mesh mesh_;
  gl::Program program_;
  gl::Blitter blitter_;
  std::optional<DepthTarget> target_;
};

}  // namespace

std::unique_ptr<Scene> sphere(Resources& resources, const SceneOptions& /*options*/) {
  return std::make_unique<SphereScene>(resources);
}

}  // namespace glproof::scenes
