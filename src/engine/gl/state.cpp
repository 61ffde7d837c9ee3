#include "engine/gl/state.hpp"

#include "core/spec/rules.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/pipeline_state.hpp"

namespace glproof::gl {
namespace {

void reset_bindings(const Driver& driver) {
  namespace rules = spec::rules;
  if (driver.has(rules::fbo)) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindRenderbuffer(GL_RENDERBUFFER, 0);
  }
  if (driver.has(rules::shaders)) glUseProgram(0);
  if (driver.has(rules::vertex_arrays)) glBindVertexArray(0);
  if (driver.has(rules::vertex_buffers)) glBindBuffer(GL_ARRAY_BUFFER, 0);
  if (driver.has(rules::pixel_buffers)) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  }
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, 0);
  if (driver.has(spec::gl(3, 2))) glDisable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

void reset_fragment_operations(const Driver& driver) {
  for (const GLenum capability : {GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_DITHER})
    glDisable(capability);
  glBlendFunc(GL_ONE, GL_ZERO);
  glDepthFunc(GL_LESS);
  glStencilFunc(GL_ALWAYS, 0, ~0U);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  glClearColor(0, 0, 0, 0);
  if (driver.has(spec::rules::srgb_switch)) glDisable(GL_FRAMEBUFFER_SRGB);
  // By default, signed normalized targets would be clamped to [0, 1] on the way in and out.
  if (driver.has(spec::rules::clamp_switch)) {
    glClampColor(GL_CLAMP_READ_COLOR, GL_FALSE);
    if (has_fixed_function(driver.api())) {
      for (const GLenum stage : {GL_CLAMP_VERTEX_COLOR, GL_CLAMP_FRAGMENT_COLOR}) glClampColor(stage, GL_FALSE);
    }
  }
}

void reset_points(const Driver& driver) {
  if (is_es(driver.api()) || !driver.has(spec::rules::shaders)) return;
  glDisable(GL_PROGRAM_POINT_SIZE);
  if (has_fixed_function(driver.api())) glDisable(GL_POINT_SPRITE);
}

void reset_pixel_store(const Driver& driver) {
  static const spec::Rule unpack_rows = spec::gl() | spec::es(3, 0) | spec::es("EXT_unpack_subimage");
  static const spec::Rule pack_rows = spec::gl() | spec::es(3, 0) | spec::es("NV_pack_subimage");
  static const spec::Rule unpack_images = spec::gl() | spec::es(3, 0);
  const auto reset = [&](const spec::Rule& rule, std::initializer_list<GLenum> names) {
    if (!driver.has(rule)) return;
    for (const GLenum name : names) glPixelStorei(name, 0);
  };
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  reset(unpack_rows, {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS});
  reset(pack_rows, {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS});
  reset(unpack_images, {GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES});
  if (is_es(driver.api())) return;
  for (const GLenum name : {GL_PACK_IMAGE_HEIGHT, GL_PACK_SKIP_IMAGES, GL_PACK_SWAP_BYTES, GL_UNPACK_SWAP_BYTES})
    glPixelStorei(name, 0);
}

void reset_clears(const Driver& driver) {
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDepthMask(GL_TRUE);
  glStencilMask(~0U);
  glClearStencil(0);
  is_es(driver.api()) ? glClearDepthf(1) : glClearDepth(1);
}

/// Only a context without shaders draws this way.
void reset_fixed_function() {
  for (const GLenum capability : {GL_ALPHA_TEST, GL_TEXTURE_2D}) glDisable(capability);
  for (const GLenum array : {GL_VERTEX_ARRAY, GL_TEXTURE_COORD_ARRAY}) glDisableClientState(array);
  glAlphaFunc(GL_ALWAYS, 0);
  glColor4f(1, 1, 1, 1);
  glPointSize(1);
  glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
  glMatrixMode(GL_TEXTURE);
  glLoadIdentity();
  glMatrixMode(GL_MODELVIEW);
}

}  // namespace

void reset_state(const Driver& driver) {
  reset_bindings(driver);
  reset_pipeline(driver);
  reset_fragment_operations(driver);
  reset_points(driver);
  if (!driver.has(spec::rules::shaders)) reset_fixed_function();
  glViewport(0, 0, surface_size.width, surface_size.height);
  reset_pixel_store(driver);
  reset_clears(driver);
  take_error();
}

}  // namespace glproof::gl
