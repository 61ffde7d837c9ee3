#include <algorithm>
#include <cmath>

#include "common.hpp"
#include "engine/gl/state.hpp"

namespace glproof::probes {
namespace {

constexpr Size pixel{1, 1};

/// Binds a target of one sRGB pixel, with encoding on.
struct SrgbTarget {
  explicit SrgbTarget(const Gpu& gpu)
      : texture(gl::make_texture(gpu.driver, spec::format("srgb8_alpha8"), Image{red})) {
    if (gpu.driver.has(rules::srgb_switch)) glEnable(GL_FRAMEBUFFER_SRGB);
  }

  /// The stored codes, from 0 to 255.
  [[nodiscard]] Color codes(const Gpu& gpu) const {
    gl::reset_state(gpu.driver);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    return gl::read_pixels(pixel).at(0, 0) * 255.0;
  }

  gl::Texture texture;
  gl::Framebuffer framebuffer = gl::make_framebuffer(texture);
};

Observation srgb_clear(Gpu& gpu) {
  const SrgbTarget target(gpu);
  glClearColor(0.5F, 0.5F, 0.5F, 0.5F);
  glClear(GL_COLOR_BUFFER_BIT);
  const Color codes = target.codes(gpu);
  // Section 4.2.3 has sRGB conversion among the steps of a clear only from OpenGL 4.2 and OpenGL ES 3.0.
  const bool is_encoded = gpu.driver.has(gl(4, 2) | es(3, 0)) || codes.r > 160;
  const double grey = is_encoded ? 187.5 : 127.5;
  expect({codes}, {reference::around({grey, grey, grey, 127.5}, 0.51)});
  return {std::round(codes.r), is_encoded ? "" : "a clear is not encoded"};
}

/// Alpha is never encoded, so it tells how many of the samples were white.
const char* way_of_resolving(const Color& codes) {
  const auto is_near = [&](double grey) { return std::abs(codes.r - grey) <= 2; };
  if (is_near(0) || is_near(255)) return "takes one sample";
  if (is_near(reference::linear_to_srgb(codes.a / 255) * 255)) return "averages light";
  return is_near(codes.a) ? "averages the codes" : "resolves in a way of its own";
}

Observation srgb_resolve(Gpu& gpu) {
  const int samples = std::min(4, static_cast<int>(gpu.driver.limit("GL_MAX_SAMPLES")));
  if (samples < 2) throw gl::Declined("GL_MAX_SAMPLES is below 2");
  const SrgbTarget target(gpu);
  const gl::Renderbuffer storage = gl::make_renderbuffer(GL_SRGB8_ALPHA8, pixel, samples);
  const gl::Framebuffer multisampled = gl::empty_framebuffer();
  gl::attach(GL_COLOR_ATTACHMENT0, storage);
  gl::require_complete();
  gl::begin_pass(pixel);
  gpu.painter.paint(gl::Mesh(gpu.driver, GL_TRIANGLE_STRIP, {{-1, -1, 0}, {0, -1, 0}, {-1, 1, 0}, {0, 1, 0}}),
                    Color(1));
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer.id());
  glBlitFramebuffer(0, 0, 1, 1, 0, 0, 1, 1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  gl::throw_on_error("drawing and resolving");

  // How the samples become one is left to the driver (OpenGL 4.6 section 18.3.1), but black and white make no hue.
  const Color codes = target.codes(gpu);
  expect({codes}, {reference::around({codes.r, codes.r, codes.r, 127.5}, Color(2, 2, 2, 128))});
  return {std::round(codes.r), way_of_resolving(codes)};
}

}  // namespace

Checks srgb_checks() {
  const spec::Support& srgb = spec::format("srgb8_alpha8").support;
  return {
      {.id = {"fbo", "srgb-clear"},
       .wording = {"Clears an sRGB target to 0.5, which must store 187 or 188. Before OpenGL 4.2 and ES 3.0, 127 and "
                   "128 are legal too. The value is what it stored.",
                   "Clear by drawing a quad.", "The background of an sRGB target is too dark or too light."},
       .promised = srgb.target,
       .optional = srgb.may_target,
       .run = srgb_clear},
      {.id = {"fbo", "srgb-resolve"},
       .wording = {"Resolves an sRGB pixel whose samples are half black and half white. The value is the result: about "
                   "188 if the driver averages light, and 128 if it averages the codes. Any grey is legal.",
                   "Render to rgba16f and encode after the resolve.",
                   "Antialiased edges in an sRGB target are wrong or missing."},
       .promised = srgb.target & rules::multisample_fbo,
       .optional = srgb.may_target & rules::multisample_fbo,
       .run = srgb_resolve},
  };
}

}  // namespace glproof::probes
