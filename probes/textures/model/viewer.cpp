#include "probes/textures/model/viewer.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <optional>
#include <stdexcept>

#include "core/spec/rules.hpp"
#include "embedded/viewer_glsl.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"
#include "engine/gl/state.hpp"

namespace glproof::probes::textures {
namespace {

/// Where each run starts. That is at an even pixel, since derivatives come from pairs of pixels.
std::vector<glm::ivec2> lay_out(const std::vector<Run>& runs) {
  std::vector<glm::ivec2> starts;
  glm::ivec2 next(0);
  for (const Run& run : runs) {
    if (next.x + run.pixels > gl::surface_size.width) next = {0, next.y + 1};
    starts.push_back(next);
    next.x += run.pixels + run.pixels % 2;
  }
  if (runs.empty() || next.y >= gl::surface_size.height) throw std::logic_error("the runs do not fit the canvas");
  return starts;
}

glm::vec4 in_clip_space(glm::ivec2 pixel) {
  return {2.0F * glm::vec2(pixel) / glm::vec2(gl::surface_size.width, gl::surface_size.height) - 1.0F, 0, 1};
}

}  // namespace

Lookup plain_lookup(const Target& target, gl::Numbers numbers) {
  return {target.sampler, fmt::format("SAMPLE(image, coordinate.{})", target.swizzle), target.old_function,
          target.value, numbers};
}

Viewer::Viewer(const gl::Driver& driver) : driver_(driver), canvas_(driver) {}

reference::Image Viewer::look(const Lookup& lookup, const std::vector<Run>& runs, const std::function<void()>& bind) {
  gl::throw_on_error("the calls before sampling");
  const std::vector<glm::ivec2> starts = lay_out(runs);
  std::vector<Vertex> vertices;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
      vertices.push_back({in_clip_space(starts[i] + corner * glm::ivec2(runs[i].pixels, 1)),
                          corner.x == 0 ? runs[i].from : runs[i].to, runs[i].detail});
    }
  }

  gl::reset_state(driver_);
  canvas_.begin();
  bind();
  driver_.has(spec::rules::shaders) ? draw_by_shader(lookup, vertices)
                                    : draw_by_fixed_function(lookup.target, vertices);
  const int rows = starts.back().y + 1;
  const reference::Image drawn =
      gl::read_pixels({rows > 1 ? gl::surface_size.width : starts.back().x + runs.back().pixels, rows});

  reference::Image seen;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    for (int x = 0; x < runs[i].pixels; ++x) seen.texels.push_back(drawn.at(starts[i].x + x, starts[i].y));
  }
  seen.size = {static_cast<int>(seen.texels.size()), 1};
  return seen;
}

const gl::Program& Viewer::program_for(const Lookup& lookup) {
  constexpr std::array prefixes{"", "u", "i"};
  const std::string sampler = prefixes.at(static_cast<int>(lookup.numbers)) + std::string(lookup.sampler);
  const std::string key = sampler + ' ' + lookup.expression;
  if (!programs_.contains(key)) {
    const gl::Preamble preamble{{{"SAMPLER", sampler},
                                 {"LOOKUP", lookup.expression},
                                 {"OLD_FUNCTION", lookup.old_function},
                                 {"SCALE", lookup.numbers == gl::Numbers::floats ? "1.0" : "(1.0 / 255.0)"}}};
    programs_.emplace(key, gl::two_stage_program(driver_, embedded::viewer_glsl, preamble));
  }
  return programs_.at(key);
}

void Viewer::draw_by_shader(const Lookup& lookup, const std::vector<Vertex>& vertices) {
  const gl::Program& program = program_for(lookup);
  program.use();
  glUniform1i(program.uniform("image"), lookup.unit);
  std::optional<gl::VertexArray> array;
  if (driver_.has(spec::rules::vertex_arrays)) glBindVertexArray(array.emplace().id());
  const gl::Buffer buffer;
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
  glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices) * sizeof(Vertex), vertices.data(), GL_STREAM_DRAW);

  std::vector<GLint> enabled;
  for (const auto& [name, offset] : {std::pair{"position", offsetof(Vertex, position)},
                                     {"vertex_coordinate", offsetof(Vertex, coordinate)},
                                     {"vertex_detail", offsetof(Vertex, detail)}}) {
    const GLint location = glGetAttribLocation(program.id(), name);
    if (location < 0) continue;
    glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), reinterpret_cast<const void*>(offset));
    glEnableVertexAttribArray(enabled.emplace_back(location));
  }
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
  for (const GLint location : enabled) glDisableVertexAttribArray(location);
}

void Viewer::draw_by_fixed_function(GLenum target, const std::vector<Vertex>& vertices) const {
  if (driver_.is_llvmpipe()) glEnable(GL_ALPHA_TEST);  // As COMPILE_ONCE: every fragment passes.
  glAlphaFunc(GL_GEQUAL, 0);
  glVertexPointer(2, GL_FLOAT, sizeof(Vertex), &vertices.front().position);
  glTexCoordPointer(3, GL_FLOAT, sizeof(Vertex), &vertices.front().coordinate);
  glEnableClientState(GL_VERTEX_ARRAY);
  glEnableClientState(GL_TEXTURE_COORD_ARRAY);
  glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
  glColor4f(0, 0, 0, 1);  // Channels that the texture lacks come from here.
  glEnable(target);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
  glDisable(target);
  glDisable(GL_ALPHA_TEST);
  glDisableClientState(GL_TEXTURE_COORD_ARRAY);
}

}  // namespace glproof::probes::textures
