#include "engine/gl/blitter.hpp"

#include "core/spec/rules.hpp"
#include "embedded/blit_glsl.hpp"

namespace glproof::gl {

Blitter::Blitter(const Driver& driver) : quad_(quad(driver)) {
  if (driver.has(spec::rules::shaders)) program_ = fragment_program(driver, embedded::blit_glsl);
}

void Blitter::use(const Region& window) const {
  const Program& program = program_.value();
  program.use();
  glUniform4f(program.uniform("window"), window.origin.x, window.origin.y, window.extent.x, window.extent.y);
}

void Blitter::show(const Region& window) const {
  if (program_) {
    use(window);
    return quad_.draw();
  }
  const glm::vec2 half = window.extent / 2.0F;
  glMatrixMode(GL_TEXTURE);
  glLoadIdentity();
  glTranslatef(window.origin.x + half.x, window.origin.y + half.y, 0);
  glScalef(half.x, half.y, 1);
  glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
  glColor4f(0, 0, 0, 1);  // Channels that the texture lacks come from here.
  glEnable(GL_TEXTURE_2D);
  quad_.draw();
  glDisable(GL_TEXTURE_2D);
}

}  // namespace glproof::gl
