#include "bench/workloads/cell_triangles.hpp"

#include <array>
#include <cstddef>

#include "core/reference/torus.hpp"
#include "core/spec/rules.hpp"
#include "embedded/cell_glsl.hpp"

namespace glproof::workloads {
namespace {

constexpr GLuint position_attribute = 0, color_attribute = 1;

}  // namespace

glm::u8vec4 paint_of(int key) {
  const std::uint64_t bits = reference::noise(key) | 0x40404040;
  return {bits, bits >> 8, bits >> 16, bits >> 24};
}

std::vector<reference::Range> palette_of_paints(int count) {
  const auto range_of = [](int key, int) { return reference::around(reference::Color(paint_of(key)) / 255.0); };
  return reference::generate({count, 1}, range_of).texels;
}

std::vector<Corner> cell_triangles(const Resources& resources, Size size, int copies,
                                   const std::function<int(int cell)>& key_of) {
  constexpr double largest_buffer = 1 << 30;
  const double bytes = 3.0 * sizeof(Corner) * static_cast<double>(size.area()) * copies;
  if (bytes > largest_buffer) throw gl::Unavailable("too large: its vertices would take over 1 GiB");
  resources.require_memory(bytes);
  std::vector<Corner> corners;
  corners.reserve(3 * size.area());
  for (int cell = 0; cell < size.area(); ++cell) {
    for (const glm::vec2 within : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0.5, 1)}) {
      const glm::vec2 pixels = glm::vec2(cell % size.width, cell / size.width) + within;
      corners.push_back({2.0F * pixels / glm::vec2(size.width, size.height) - 1.0F, paint_of(key_of(cell))});
    }
  }
  return corners;
}

gl::Program cell_program(const gl::Driver& driver, const std::string& paint, const std::string& declarations) {
  const gl::Preamble preamble{{{"PAINT", paint}, {"DECLARATIONS", declarations}}};
  const std::array stages{gl::portable_shader(driver, GL_VERTEX_SHADER, embedded::cell_glsl),
                          gl::portable_shader(driver, GL_FRAGMENT_SHADER, embedded::cell_glsl, preamble)};
  return {stages, [](GLuint program) {
            glBindAttribLocation(program, position_attribute, "position");
            glBindAttribLocation(program, color_attribute, "color");
          }};
}

std::optional<gl::VertexArray> own_vertex_array(const gl::Driver& driver) {
  std::optional<gl::VertexArray> array;
  if (driver.has(spec::rules::vertex_arrays)) glBindVertexArray(array.emplace().id());
  return array;
}

void point_at_corners() {
  glVertexAttribPointer(position_attribute, 2, GL_FLOAT, GL_FALSE, sizeof(Corner), nullptr);
  glVertexAttribPointer(color_attribute, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Corner),
                        reinterpret_cast<const void*>(offsetof(Corner, color)));
}

void enable_corners() {
  for (const GLuint attribute : {position_attribute, color_attribute}) glEnableVertexAttribArray(attribute);
}

}  // namespace glproof::workloads
