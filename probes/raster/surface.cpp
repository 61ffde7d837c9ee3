// What is left to a driver without FBOs.
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

constexpr Size patch{8, 8};

Observation window_surface(Gpu& gpu) {
  if (!gpu.driver.use_surface()) throw gl::Unavailable("the context has no surface");
  const Color first(0.2, 0.4, 0.6, 0.2), second(0.4, 0.2, 0.2, 0.6);
  gl::begin_pass(gl::surface_size);
  gpu.painter.fill(first);
  expect_color(gl::read_pixels(patch), first, "a draw");
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  gpu.painter.fill(second);
  expect(gl::read_pixels(patch), {patch, reference::around(first + second, 3.0 / 255)}, "a blend");
  return {};
}

Observation copy_to_texture(Gpu& gpu) {
  const Color left(1, 0, 1, 0), right(0, 1, 0, 1);
  const gl::Canvas canvas(gpu.driver, patch);
  canvas.begin();
  gpu.painter.fill(right);
  glViewport(0, 0, patch.width / 2, patch.height);
  gpu.painter.fill(left);
  const gl::Texture texture = gl::make_texture(gpu.driver, spec::format("rgba8"), Image(patch, Color(0)));
  glCopyTexSubImage2D(texture.target(), 0, 0, 0, 0, 0, patch.width, patch.height);
  gl::throw_on_error("glCopyTexSubImage2D");
  expect(gpu.reader.sample(texture, patch), reference::generate(patch, [&](int x, int) {
           return reference::around(x < patch.width / 2 ? left : right, 0.5 / 255);
         }));
  return {};
}

}  // namespace

Checks surface_checks() {
  return {
      {.id = {"raster", "window-surface"},
       .wording = {"Draws and blends on the context's own surface, with no FBO.", "Render to an FBO.",
                   "What is drawn straight to the window is wrong or missing."},
       .promised = rules::always,
       .run = window_surface},
      {.id = {"raster", "copy-to-texture"},
       .wording = {"Copies a drawn image into a texture with glCopyTexSubImage2D: ping-pong for a driver without FBOs.",
                   "Render to an FBO, or read the pixels and upload them.",
                   "Effects that copy the picture into a texture get a wrong or empty one."},
       .promised = rules::always,
       .run = copy_to_texture},
  };
}

}  // namespace glproof::probes
