#include "engine/gl/pipeline_state.hpp"

#include "core/spec/pipeline_rules.hpp"
#include "core/spec/rules.hpp"

namespace glproof::gl {
namespace {

/// Without vertex array objects, the arrays are the context's. Current values are left alone, or a wrong initial one
/// could never be seen.
void reset_arrays(const Driver& driver) {
  namespace rules = spec::rules;
  if (driver.has(rules::fixed_function)) {
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_COLOR_ARRAY}) glDisableClientState(array);
  }
  if (!driver.has(rules::shaders) || is_core_profile(driver.api())) return;
  const bool has_divisors = driver.has(rules::instancing);
  for (GLuint attribute = 0; attribute < fewest_attributes; ++attribute) {
    glDisableVertexAttribArray(attribute);
    if (has_divisors) glVertexAttribDivisor(attribute, 0);
  }
}

void reset_primitives(const Driver& driver) {
  namespace rules = spec::rules;
  if (driver.has(rules::fixed_restart) && is_native(driver.api())) glDisable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
  if (driver.has(rules::chosen_restart)) glDisable(GL_PRIMITIVE_RESTART);
  if (driver.has(rules::transform_feedback)) glDisable(GL_RASTERIZER_DISCARD);
  if (driver.has(spec::gl(3, 2))) glProvokingVertex(GL_LAST_VERTEX_CONVENTION);
  if (!is_es(driver.api())) glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  if (driver.has(rules::fixed_function)) {
    glLoadIdentity();
    glShadeModel(GL_SMOOTH);
    glDisable(GL_ALPHA_TEST);
  }
  for (const GLenum capability : {GL_CULL_FACE, GL_POLYGON_OFFSET_FILL}) glDisable(capability);
  glCullFace(GL_BACK);
  glFrontFace(GL_CCW);
  glPolygonOffset(0, 0);
}

void reset_clipping(const Driver& driver) {
  namespace rules = spec::rules;
  if (driver.has(rules::clip_distance) || driver.has(rules::fixed_function)) glDisable(GL_CLIP_DISTANCE0);
  if (driver.has(rules::clip_distance)) glDisable(GL_CLIP_DISTANCE1);
  if (driver.has(rules::depth_clamp)) glDisable(GL_DEPTH_CLAMP);
  if (driver.has(rules::clip_control)) glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
  set_depth_range(driver, 0, 1);
}

void reset_blending(const Driver& driver) {
  namespace rules = spec::rules;
  if (driver.has(rules::blend_equation)) glBlendEquation(GL_FUNC_ADD);
  if (driver.has(rules::blend_color)) glBlendColor(0, 0, 0, 0);
  if (driver.has(rules::logic_op)) glDisable(GL_COLOR_LOGIC_OP);
  if (driver.has(rules::srgb_write_control)) glEnable(GL_FRAMEBUFFER_SRGB);  // On ES it starts out on.
  for (const GLenum capability : {GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE}) glDisable(capability);
}

}  // namespace

void reset_pipeline(const Driver& driver) {
  reset_arrays(driver);
  reset_primitives(driver);
  reset_clipping(driver);
  reset_blending(driver);
}

void set_depth_range(const Driver& driver, float nearest, float farthest) {
  is_es(driver.api()) ? glDepthRangef(nearest, farthest) : glDepthRange(nearest, farthest);
}

}  // namespace glproof::gl
