#include "probes/formats/operations.hpp"
#include "target.hpp"

namespace glproof::probes {
namespace {

Observation render(const Subject& subject) {
  const Image values = subject.drawable_values(row);
  const gl::Texture texture = gl::make_texture(subject.gpu.driver, subject.format, Image(row, values.at(1, 0)));
  const gl::Framebuffer framebuffer = target_of(subject, texture);
  for (int x = 0; x < row.width; ++x) {
    glViewport(x, 0, 1, 1);
    draw_value(subject, values.at(x, 0));
  }
  expect(drawn_contents(subject, texture, row), expect_each(values, [&](const Color& value) {
           return as_drawn_contents(subject, subject.after_draw(value));
         }));
  return {};
}

}  // namespace

Check render_check(const spec::Format& format) {
  return {
      .id = format_id(format.name, "render"),
      .wording = {"Attaches the texture to an FBO, draws known values and samples them back.",
                  "Draw to rgba8, splitting wide values over several channels.",
                  "Shadows, reflections and other effects that draw to a texture of this format are wrong or missing."},
      .promised = format.support.target,
      .optional = format.support.may_target,
      .run = on_format(format, render),
      .can_try = with_route(format, rules::fbo)};
}

}  // namespace glproof::probes
