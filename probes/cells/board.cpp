#include "probes/cells/board.hpp"

#include <algorithm>
#include <cstddef>
#include <glm/common.hpp>

namespace glproof::probes::cells {
namespace {

constexpr Attachment depth_buffer{GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT16};
constexpr Attachment stencil_buffer{GL_STENCIL_ATTACHMENT, GL_STENCIL_INDEX8};
constexpr Attachment packed_buffer{GL_DEPTH_ATTACHMENT, GL_DEPTH24_STENCIL8};

}  // namespace

Board::Board(Gpu& context, Programs& source_of_programs) : gpu(context), programs(source_of_programs) {
  if (driver.has(rules::vertex_arrays)) glBindVertexArray(array_.emplace().id());
  if (driver.has(rules::vertex_buffers)) buffer_.emplace();
  begin();
}

void Board::begin() { canvas_.begin(); }

void Board::require_surface_bits(GLenum name, int least, int most) const {
  const int bits = integer_state(name);
  if (bits < least || bits > most) throw gl::Unavailable("there are no FBOs, and the surface lacks depth or stencil");
}

void Board::add_depth() {
  if (!driver.has(rules::fbo)) return require_surface_bits(GL_DEPTH_BITS, 16, 32);
  const bool is_packed = driver.has(rules::packed_depth_stencil);
  retarget({rgba8_color, is_packed ? packed_buffer : depth_buffer});
}

bool Board::add_stencil() {
  if (!driver.has(rules::fbo)) require_surface_bits(GL_STENCIL_BITS, 8, 8);
  if (!driver.has(rules::fbo) || driver.has(rules::packed_depth_stencil)) {
    add_depth();
    return true;
  }
  if (is_es1(driver.api()) && !driver.lists("GL_OES_stencil8"))
    throw gl::Unavailable("there is no 8-bit stencil buffer");
  try {
    retarget({rgba8_color, depth_buffer, stencil_buffer});
    return true;
  } catch (const gl::Unavailable&) {
    retarget({rgba8_color, stencil_buffer});
    return false;
  }
}

void Board::retarget(std::initializer_list<Attachment> attachments, int samples) try {
  if (samples > driver.limit("GL_MAX_SAMPLES")) throw gl::Unavailable("GL_MAX_SAMPLES is too low");
  framebuffer_ = gl::empty_framebuffer();
  for (const auto [point, internal] : attachments) {
    if (internal == GL_RGBA8 && !driver.has(rules::rgba8_renderbuffer)) {
      gl::attach(point, textures_.emplace_back(gl::make_texture(driver, spec::format("rgba8"), board_size)));
      glBindTexture(GL_TEXTURE_2D, 0);
      continue;
    }
    gl::attach(point, renderbuffers_.emplace_back(gl::make_renderbuffer(internal, board_size, samples)));
    if (internal == GL_DEPTH24_STENCIL8) gl::attach(GL_STENCIL_ATTACHMENT, renderbuffers_.back());
  }
  gl::require_complete();
  gl::begin_pass(board_size);
} catch (const gl::Declined& refusal) {
  throw gl::Unavailable("the driver will not draw to the target needed: " + refusal.observed);
}

void Board::resolve() {
  const int multisampled = integer_state(GL_FRAMEBUFFER_BINDING);
  canvas_.bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled);
  glBlitFramebuffer(0, 0, side, side, 0, 0, side, side, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  canvas_.bind();
}

const gl::Program& Board::use(const Code& code) {
  has_program_ = true;
  return programs.use(code);
}

void Board::use_fixed_function() { is_fixed_function_ = true; }

void Board::point_at(const void* first) {
  const void* colors = at_byte(reinterpret_cast<std::uintptr_t>(first) + offsetof(Vertex, color));
  if (is_fixed_function_) {
    glVertexPointer(4, GL_FLOAT, sizeof(Vertex), first);
    glColorPointer(4, GL_FLOAT, sizeof(Vertex), colors);
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_COLOR_ARRAY}) glEnableClientState(array);
    return;
  }
  if (!has_program_) use({});
  glVertexAttribPointer(location::position, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), first);
  glVertexAttribPointer(location::color, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), colors);
  for (const GLuint attribute : {location::position, location::color}) glEnableVertexAttribArray(attribute);
}

void Board::load(const Vertices& vertices) {
  if (buffer_) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_->id());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices) * sizeof(Vertex), vertices.data(), GL_STATIC_DRAW);
    point_at();
  } else {
    in_memory_ = vertices;
    point_at(in_memory_.data());
  }
}

void Board::draw(const Vertices& vertices, GLenum primitive) {
  load(vertices);
  glDrawArrays(primitive, 0, std::ssize(vertices));
}

void Board::expect(const Colors& colors, std::string_view what, double steps) const {
  const auto right = [&](int x, int y) {
    const int cell = y * side + x;
    const Color color = cell < std::ssize(colors) ? glm::clamp(colors[cell], 0.0, 1.0) : blank;
    return reference::around(color, (steps + 0.001) / 255);
  };
  engine::expect(gl::read_pixels(board_size), reference::generate(board_size, right), what);
}

void Board::expect_blocks(std::string_view rows) const {
  constexpr int block = 4, blocks = side / block;
  const Image pixels = gl::read_pixels(board_size);
  Image brightest({blocks, blocks}, blank);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      Color& color = brightest.at(x / block, y / block);
      color = glm::max(color, pixels.at(x, y));
    }
  }
  const auto right = [&](int x, int y) {
    const bool is_lit = rows.at((blocks - 1 - y) * (blocks + 1) + x) == '#';
    return reference::around(is_lit ? green : blank, 1.001 / 255);
  };
  engine::expect(brightest, reference::generate(brightest.size, right), "in blocks of 4x4");
}

std::uint8_t* mapped(void* memory) {
  gl::throw_on_error("mapping the buffer, or an earlier call");
  if (memory == nullptr) throw gl::Wrong("mapping the buffer", "its memory", "a null pointer");
  return static_cast<std::uint8_t*>(memory);
}

void require_unmapped(GLboolean result) {
  gl::throw_on_error("unmapping the buffer");
  if (result == GL_FALSE) throw gl::Unavailable("the driver says that the mapped memory was lost");
}

}  // namespace glproof::probes::cells
