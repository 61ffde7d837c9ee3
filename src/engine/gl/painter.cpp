#include "engine/gl/painter.hpp"

#include <array>
#include <glm/gtc/type_ptr.hpp>

#include "core/spec/rules.hpp"
#include "embedded/paint_glsl.hpp"
#include "embedded/plain_glsl.hpp"
#include "engine/gl/relay.hpp"

namespace glproof::gl {

Numbers numbers_of(const spec::Format& format) {
  if (format.kind == spec::Kind::signed_integer) return Numbers::signed_whole;
  return format.is_integer() ? Numbers::unsigned_whole : Numbers::floats;
}

void Painter::paint(const Mesh& mesh, const reference::Color& color, Numbers numbers) {
  const glm::vec4 floats(color);
  if (!driver_.has(spec::rules::shaders)) {
    glColor4f(floats.r, floats.g, floats.b, floats.a);
    return mesh.draw();
  }
  if (!programs_.contains(numbers)) {
    constexpr std::array types{"vec4", "uvec4", "ivec4"};
    const char* type = types.at(static_cast<int>(numbers));
    programs_.emplace(numbers,
                      fragment_program_with(driver_, {{type, "color"}}, embedded::paint_glsl, {{{"OUTPUT", type}}}));
  }
  const Program& program = programs_.at(numbers);
  program.use();
  const GLint location = program.uniform("color");
  switch (numbers) {
    case Numbers::floats:
      glUniform4fv(location, 1, &floats.r);
      break;
    case Numbers::unsigned_whole:
      glUniform4uiv(location, 1, glm::value_ptr(glm::uvec4(color)));
      break;
    case Numbers::signed_whole:
      glUniform4iv(location, 1, glm::value_ptr(glm::ivec4(color)));
      break;
  }
  mesh.draw();
}

void Painter::paint_plainly(const Mesh& mesh, const reference::Color& color, double point_size) {
  if (!driver_.has(spec::rules::shaders)) {
    glPointSize(static_cast<float>(point_size));
    return paint(mesh, color);
  }
  if (!plain_) plain_ = two_stage_program(driver_, embedded::plain_glsl);
  plain_->use();
  glUniform4fv(plain_->uniform("color"), 1, glm::value_ptr(glm::vec4(color)));
  glUniform1f(plain_->uniform("point_size"), static_cast<float>(point_size));
  if (!is_es(driver_.api())) glEnable(GL_PROGRAM_POINT_SIZE);
  mesh.draw();
}

}  // namespace glproof::gl
