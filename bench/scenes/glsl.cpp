#include "bench/scenes/glsl.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "embedded/common_glsl.hpp"
#include "embedded/shade_glsl.hpp"

namespace glproof::scenes::glsl {

Inputs::Inputs(const Frame& frame, const reference::Bitmap* texture, Wrap mode)
    : image(texture),
      wrap(mode),
      resolution(frame.size.width, frame.size.height),
      pointer(centred(frame.pointer * resolution)),
      image_size(texture == nullptr ? vec2(1) : vec2(texture->size.width, texture->size.height)),
      time(static_cast<float>(frame.time)),
      sine(std::sin(frame.time)),
      cosine(std::cos(frame.time)) {}

void Inputs::send_to(const gl::Program& program) const {
  program.use();
  for (const auto& [name, value] :
       {std::pair{"resolution", resolution}, {"pointer", pointer}, {"image_size", image_size}}) {
    glUniform2fv(program.uniform(name), 1, value_ptr(glm::vec2(value)));
  }
  for (const auto& [name, value] : {std::pair{"time", time}, {"sine", sine}, {"cosine", cosine}}) {
    glUniform1f(program.uniform(name), static_cast<float>(value));
  }
}

gl::Program compile(const gl::Driver& driver, std::string_view source) {
  return gl::two_stage_program(driver, std::string(embedded::common_glsl).append(source));
}

gl::Program compile_shade(const gl::Driver& driver, std::string_view source) {
  return gl::fragment_program(driver, std::string(embedded::common_glsl).append(source).append(embedded::shade_glsl));
}

}  // namespace glproof::scenes::glsl
