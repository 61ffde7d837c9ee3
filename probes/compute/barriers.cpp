// After glMemoryBarrier with the one bit that OpenGL 4.6 section 7.13.2 names, each consumer must see what a compute
// shader wrote. The data is rewritten between draws, with no read that could hide a missing wait.
#include "probes/cells/bytes.hpp"
#include "probes/compute/words.hpp"

namespace glproof::probes::cells {
namespace {

constexpr int rounds = 3;

/// One program copies words to a buffer and the first four, as a colour, to an image.
void copy_by_compute(Board& board, const gl::Buffer& from, const gl::Buffer& to) {
  board.programs.use_compute(R"(
layout(local_size_x = 24) in;
layout(std430, binding = 0) readonly buffer From { uint from[]; };
layout(std430, binding = 1) writeonly buffer To { uint to[]; };
layout(rgba8, binding = 0) writeonly uniform HIGHP image2D image;
void main() {
  uint lane = gl_LocalInvocationIndex;
  to[lane] = from[lane];
  if (lane == 0u) imageStore(image, ivec2(0), uintBitsToFloat(uvec4(from[0], from[1], from[2], from[3])));
})");
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, from.id());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, to.id());
  glDispatchCompute(1, 1, 1);
}

constexpr std::size_t copied_words = 24;

struct Written {
  gl::Buffer buffer = storage(1, Words(copied_words));
  gl::Texture image = gl::empty_texture();
};

struct Consumer {
  const char* name;
  GLbitfield bit;
  Bytes (*data_for)(int cell);
  void (*draw)(Board&, const Written&, int cell);  ///< It must leave `color_of(cell)` there.
};

Bytes vertices_for(int cell) { return bytes_of(triangle(cell, color_of(cell))); }
Bytes color_for(int cell) { return bytes_of(std::vector{glm::vec4(color_of(cell))}); }
Bytes indices_for(int cell) { return bytes_of(std::vector{glm::uvec3(0, 1, 2) + 3U * cell}); }
Bytes command_for(int cell) { return bytes_of(std::vector{glm::uvec4(3, 1, 3 * cell, 0)}); }

void draw_vertices_of(Board& board, const gl::Buffer& buffer) {
  board.use({});
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
  board.point_at();
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void consume_vertices(Board& board, const Written& written, int /*cell*/) { draw_vertices_of(board, written.buffer); }

void load_every_round(Board& board) {
  board.use({});
  board.load(triangles(colors_of(0, rounds)));
}

void consume_indices(Board& board, const Written& written, int /*cell*/) {
  load_every_round(board);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, written.buffer.id());
  glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, nullptr);
}

void consume_command(Board& board, const Written& written, int /*cell*/) {
  load_every_round(board);
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, written.buffer.id());
  glDrawArraysIndirect(GL_TRIANGLES, nullptr);
}

void consume_uniforms(Board& board, const Written& written, int cell) {
  board.use(
      {.fragment_head = "layout(std140, binding = 0) uniform Paint { vec4 paint; };", .fragment = "fragment = paint;"});
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, written.buffer.id());
  board.draw(triangle(cell, blank));
}

void consume_storage(Board& board, const Written& written, int /*cell*/) {
  const gl::Buffer copy = storage(1, Words(copied_words));
  copy_by_compute(board, written.buffer, copy);
  glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
  draw_vertices_of(board, copy);
}

void consume_by_copying(Board& board, const Written& written, int /*cell*/) {
  const gl::Buffer copy = make_buffer(GL_COPY_WRITE_BUFFER, Words(copied_words));
  glBindBuffer(GL_COPY_READ_BUFFER, written.buffer.id());
  glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, 4 * copied_words);
  draw_vertices_of(board, copy);
}

void consume_texture(Board& board, const Written& written, int cell) {
  written.image.bind();
  board.use({.fragment_head = "uniform sampler2D image;", .fragment = "fragment = TEXTURE(image, tint.xy);"});
  board.draw(triangle(cell, Color(0.5)));
}

void consume_attachment(Board& /*board*/, const Written& written, int cell) {
  const int target = integer_state(GL_FRAMEBUFFER_BINDING);
  const gl::Framebuffer source = gl::make_framebuffer(written.image);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
  glBlitFramebuffer(0, 0, 1, 1, cell, 0, cell + 1, 1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
}

constexpr auto consumers = std::to_array<Consumer>({
    {"vertex", GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT, vertices_for, consume_vertices},
    {"index", GL_ELEMENT_ARRAY_BARRIER_BIT, indices_for, consume_indices},
    {"command", GL_COMMAND_BARRIER_BIT, command_for, consume_command},
    {"uniform", GL_UNIFORM_BARRIER_BIT, color_for, consume_uniforms},
    {"storage", GL_SHADER_STORAGE_BARRIER_BIT, vertices_for, consume_storage},
    {"buffer-update", GL_BUFFER_UPDATE_BARRIER_BIT, vertices_for, consume_by_copying},
    {"texture-fetch", GL_TEXTURE_FETCH_BARRIER_BIT, color_for, consume_texture},
    {"framebuffer", GL_FRAMEBUFFER_BARRIER_BIT, color_for, consume_attachment},
});

void consume_after_barrier(const Consumer& consumer, Board& board) {
  const Written written;
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 1, 1);
  glBindImageTexture(0, written.image.id(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA8);
  for (int cell = 0; cell < rounds; ++cell) {
    Bytes data = consumer.data_for(cell);
    data.resize(4 * copied_words);
    // A shader's writes are not ordered after earlier reads, unless a barrier comes between them.
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    copy_by_compute(board, make_buffer(GL_SHADER_STORAGE_BUFFER, data), written.buffer);
    glMemoryBarrier(consumer.bit);
    consumer.draw(board, written, cell);
  }
  board.expect(colors_of(0, rounds));
}

}  // namespace

Checks barrier_checks() {
  Checks checks;
  for (const Consumer& consumer : consumers) {
    checks.push_back(
        on_board(row_id("compute", "memory-barrier", "function", consumer.name),
                 {"Uses what a compute shader wrote in this way, three times, after the barrier for it alone.",
                  "Give glMemoryBarrier GL_ALL_BARRIER_BITS.",
                  "What a compute shader produces flickers, or lags a frame behind."},
                 rules::compute_shaders, std::bind_front(consume_after_barrier, consumer)));
  }
  return checks;
}

}  // namespace glproof::probes::cells
