// Each route into a buffer, for each use of one.
#include <algorithm>

#include "probes/buffer/blocks.hpp"
#include "probes/buffer/routes.hpp"

namespace glproof::probes::cells {
namespace {

/// No API lets a driver ask for a larger alignment of a range.
constexpr GLintptr slot_bytes = 256;

constexpr int keys = 8;

/// A way to draw from a buffer. A slot of it holds whatever makes `color_of(key)` appear in the viewport.
struct Use {
  const char* name;
  Rule promised;
  GLenum target;
  Bytes (*slot_for)(int key);
  void (*draw)(Board&, const gl::Buffer&, GLintptr offset);
};

Bytes vertex_slot(int key) { return bytes_of(aimed_triangle(color_of(key))); }
Bytes color_slot(int key) { return bytes_of(std::vector{glm::vec4(color_of(key))}); }
Bytes index_slot(int key) { return bytes_of(std::vector{glm::vec<3, GLushort>(glm::ivec3(0, 1, 2) + 3 * key)}); }
Bytes command_slot(int key) { return bytes_of(std::vector{glm::uvec4(3, 1, 3 * key, 0)}); }

void load_triangle_of_each_key(Board& board) {
  Vertices all;
  for (int key = 0; key < keys; ++key) {
    for (const Vertex& vertex : aimed_triangle(color_of(key))) all.push_back(vertex);
  }
  board.load(all);
}

void draw_as_vertices(Board& board, const gl::Buffer& buffer, GLintptr offset) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
  board.point_at(at_byte(offset));
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void draw_as_indices(Board& board, const gl::Buffer& buffer, GLintptr offset) {
  load_triangle_of_each_key(board);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.id());
  glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, at_byte(offset));
}

void draw_as_command(Board& board, const gl::Buffer& buffer, GLintptr offset) {
  load_triangle_of_each_key(board);
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer.id());
  glDrawArraysIndirect(GL_TRIANGLES, at_byte(offset));
}

void draw_as_uniforms(Board& board, const gl::Buffer& buffer, GLintptr offset) {
  use_paint_block(board);
  glBindBufferRange(GL_UNIFORM_BUFFER, paint_binding, buffer.id(), offset, sizeof(glm::vec4));
  board.draw(aimed_triangle(blank));
}

void draw_as_texels(Board& board, const gl::Buffer& buffer, GLintptr offset) {
  const gl::Texture texture(GL_TEXTURE_BUFFER);
  texture.bind();
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer.id());
  const gl::Program& program = board.use({.fragment_head = "uniform HIGHP samplerBuffer texels; uniform int index;",
                                          .fragment = "fragment = texelFetch(texels, index);"});
  glUniform1i(program.uniform("index"), offset / sizeof(glm::vec4));
  board.draw(aimed_triangle(blank));
}

// ES promises storage blocks only to compute shaders, so one copies the slot to a vertex buffer.
void draw_as_storage(Board& board, const gl::Buffer& buffer, GLintptr offset) {
  const gl::Buffer copy = make_buffer(GL_SHADER_STORAGE_BUFFER, Vertices(3));
  board.programs.use_compute(R"(
layout(local_size_x = 6) in;
layout(std430, binding = 0) writeonly buffer Copy { vec4 copy[]; };
layout(std430, binding = 1) readonly buffer Slot { vec4 slot[]; };
void main() { copy[gl_LocalInvocationIndex] = slot[gl_LocalInvocationIndex]; })");
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, copy.id());
  glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 1, buffer.id(), offset, 3 * sizeof(Vertex));
  glDispatchCompute(1, 1, 1);
  glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
  board.use({});
  draw_as_vertices(board, copy, 0);
}

const std::vector<Use>& uses() {
  static const std::vector<Use> all{
      {"vertex", rules::vertex_buffers, GL_ARRAY_BUFFER, vertex_slot, draw_as_vertices},
      {"index", rules::vertex_buffers, GL_ELEMENT_ARRAY_BUFFER, index_slot, draw_as_indices},
      {"uniform", rules::uniform_buffers, GL_UNIFORM_BUFFER, color_slot, draw_as_uniforms},
      {"texture", (gl(3, 1) & glsl(140)) | es(3, 2), GL_TEXTURE_BUFFER, color_slot, draw_as_texels},
      {"storage", rules::compute_shaders, GL_SHADER_STORAGE_BUFFER, vertex_slot, draw_as_storage},
      {"indirect", rules::indirect_draw, GL_DRAW_INDIRECT_BUFFER, command_slot, draw_as_command},
  };
  return all;
}

// The middle one of three slots changes between draws from all three. Nothing is read until the end, so an update
// must neither reach back to the earlier draws nor miss the later ones.
void update_between_draws(const Use& use, const Route& route, Board& board) {
  std::array keys_held{0, 1, 2};
  Store store{board, use.target, Bytes(keys_held.size() * slot_bytes)};
  const auto fill = [&](int slot) {
    const Bytes bytes = use.slot_for(keys_held.at(slot));
    std::copy(bytes.begin(), bytes.end(), &store.contents[slot * slot_bytes]);
    return Part{slot * slot_bytes, (std::ssize(bytes) + 3) / 4 * 4};
  };
  for (int slot = 0; slot < std::ssize(keys_held); ++slot) fill(slot);
  route.allocate(store);
  Colors expected;
  for (const int key : {1, 4, 6}) {
    if (std::exchange(keys_held[1], key) != key) route.update(store, fill(1));
    gl::throw_on_error("filling the buffer");
    for (int slot = 0; slot < std::ssize(keys_held); ++slot) {
      aim_at(std::ssize(expected));
      use.draw(board, store.buffer, slot * slot_bytes);
      expected.push_back(color_of(keys_held.at(slot)));
    }
  }
  board.expect(expected);
}

void draw_after_mapping(Board& board, Way way) {
  const char* mapping = board.driver.has(rules::map_buffer_range) ? "map-invalidate-buffer" : "map";
  update_between_draws(uses()[0], route(way == Way::direct ? mapping : "sub-data"), board);
}

void stream_persistently(Board& board, Way way) {
  for (const Use& use : std::span(uses()).first(2)) {
    board.begin();
    update_between_draws(use, route(way == Way::direct ? "persistent-coherent" : "sub-data"), board);
  }
}

}  // namespace

Checks update_checks() {
  const char* stale = "Geometry and values that change from frame to frame are stale, torn or missing.";
  Checks checks;
  for (const Use& use : uses()) {
    for (const Route& row : routes()) {
      checks.push_back(
          on_board({"buffer", {{"target", use.name}, {"function", row.name}}},
                   {"Changes the middle of a buffer by this route, twice, between draws that read all of it.",
                    "Fill the buffer by a route that passes, or make a new buffer for each change.", stale},
                   use.promised & row.promised, std::bind_front(update_between_draws, std::cref(use), std::cref(row))));
    }
  }
  const char* never_map = "Upload with glBufferSubData, and never map.";
  return engine::joined({
      checks,
      known_faults({
          {"draw-after-map",
           draw_after_mapping,
           rules::map_buffer_range | rules::map_buffer,
           {"Draws from a vertex buffer that was mapped and unmapped.", never_map, stale},
           "Adreno 306",
           "Skia fMapBufferType"},
          {"persistent-mapping",
           stream_persistently,
           rules::buffer_storage,
           {"Draws from vertices, and then from indices, that are written through a persistent mapping.", never_map,
            stale},
           "Adreno; NVIDIA to 332.21; Intel on Windows",
           "WebRender supports_buffer_storage; Dolphin BUG_BROKEN_BUFFER_STORAGE"},
      }),
  });
}

}  // namespace glproof::probes::cells
