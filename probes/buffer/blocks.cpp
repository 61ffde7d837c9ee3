#include "probes/buffer/blocks.hpp"

#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>

#include "probes/cells/block_members.hpp"
#include "probes/cells/bytes.hpp"
#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

/// Draws a cell from each offset of one buffer, with a range of `size` bytes.
void expect_ranges(Board& board, const std::vector<int>& offsets, int size) {
  const Colors colors = colors_of(0, std::ssize(offsets));
  Bytes bytes(offsets.back() + size);
  for (std::size_t cell = 0; cell < offsets.size(); ++cell) put(bytes, offsets[cell], glm::vec4(colors[cell]));
  const gl::Buffer buffer = make_buffer(GL_UNIFORM_BUFFER, bytes);
  use_paint_block(board);
  board.load(triangles(Colors(offsets.size(), blank)));
  for (int cell = 0; cell < std::ssize(offsets); ++cell) {
    glBindBufferRange(GL_UNIFORM_BUFFER, paint_binding, buffer.id(), offsets[cell], size);
    glDrawArrays(GL_TRIANGLES, 3 * cell, 3);
  }
  board.expect(colors);
}

/// The least offset from `bytes` on at which a range may start.
int aligned(int bytes) {
  const int alignment = std::max(1, integer_state(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT));
  return (bytes + alignment - 1) / alignment * alignment;
}

void bind_ranges(Board& board) {
  const int step = aligned(sizeof(glm::vec4));
  expect_ranges(board, {0, step, 2 * step, 5 * step}, sizeof(glm::vec4));
}

void bind_far_range(Board& board, Way way) {
  const int step = aligned(sizeof(glm::vec4));
  if (way == Way::direct) return expect_ranges(board, {0, step, aligned(1 << 16) + step}, sizeof(glm::vec4));
  const gl::Program& program = board.use({.fragment_head = "uniform vec4 paint;", .fragment = "fragment = paint;"});
  for (int cell = 0; cell < 3; ++cell) {
    glUniform4fv(program.uniform("paint"), 1, glm::value_ptr(glm::vec4(color_of(cell))));
    board.draw(triangle(cell, blank));
  }
  board.expect(colors_of(0, 3));
}

void bind_ragged_range(Board& board, Way way) {
  for (const int size : {17, 18, 19})
    expect_ranges(board, {0, aligned(size)}, way == Way::direct ? size : size / 4 * 4);
}

// One block in each stage and one in both, on bindings that change places between the draws.
void bind_several_blocks(Board& board) {
  const gl::Program& program = board.use({.head = "layout(std140) uniform Both { vec4 both; };",
                                          .vertex_head = "layout(std140) uniform First { vec4 first; };",
                                          .vertex = "pass_on(); tint = vec4(first.r, both.g, 0.0, 0.0);",
                                          .fragment_head = "layout(std140) uniform Last { vec4 last; };",
                                          .fragment = "fragment = vec4(tint.rg, both.b, last.a);"});
  constexpr std::array<GLuint, 3> bindings{0, 7, 23};  // ES 3.0 has 24.
  std::vector<gl::Buffer> buffers;
  for (const GLuint binding : bindings) {
    buffers.push_back(make_buffer(GL_UNIFORM_BUFFER, std::vector{glm::vec4(color_of(binding))}));
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffers.back().id());
  }
  Colors expected;
  for (int turn = 0; turn < 3; ++turn) {
    const GLuint first = bindings.at(turn), both = bindings.at((turn + 1) % 3), last = bindings.at((turn + 2) % 3);
    bind_block(program, "First", first);
    bind_block(program, "Both", both);
    bind_block(program, "Last", last);
    board.draw(triangle(turn, blank));
    expected.emplace_back(color_of(first).r, color_of(both).g, color_of(both).b, color_of(last).a);
  }
  board.expect(expected);
}

int queried_offset(const gl::Program& program, const BlockMember& member) {
  GLuint index = GL_INVALID_INDEX;
  glGetUniformIndices(program.id(), 1, &member.active_name, &index);
  if (index == GL_INVALID_INDEX) throw gl::Wrong(member.active_name, "an active uniform", "GL_INVALID_INDEX");
  const auto property = [&](GLenum name) {
    GLint value = 0;
    glGetActiveUniformsiv(program.id(), 1, &index, name, &value);
    return value;
  };
  const int offset = property(GL_UNIFORM_OFFSET) + member.element * property(GL_UNIFORM_ARRAY_STRIDE) +
                     member.vector * property(GL_UNIFORM_MATRIX_STRIDE) + member.component * 4;
  if (offset < 0 || offset >= 1 << 14)
    throw gl::Wrong(member.expression, "an offset in the block", std::to_string(offset));
  return offset;
}

enum class Packing { std140, shared };

// The vertex shader puts each member in red, and the fragment shader in green.
void read_members(Packing packing, Board& board) {
  const bool is_std140 = packing == Packing::std140;
  const gl::Program& program =
      board.use({.head = block_with_members(is_std140 ? "layout(std140) uniform" : "layout(shared) uniform"),
                 .vertex = "pass_on(); tint.r = member(int(color.b * 255.0 + 0.5)) / 255.0;",
                 .fragment = "fragment = tint; fragment.g = member(int(tint.b * 255.0 + 0.5)) / 255.0;"});
  bind_block(program, "Members", 0);
  Bytes bytes = bytes_of_members(
      [&](const BlockMember& member) { return is_std140 ? member.std140 : queried_offset(program, member); });
  GLint size = 0;
  glGetActiveUniformBlockiv(program.id(), glGetUniformBlockIndex(program.id(), "Members"), GL_UNIFORM_BLOCK_DATA_SIZE,
                            &size);
  bytes.resize(std::max<std::ptrdiff_t>(size, std::ssize(bytes)));
  const gl::Buffer buffer = make_buffer(GL_UNIFORM_BUFFER, bytes);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.id());
  Colors expected;
  for (const BlockMember& member : block_members())
    expected.push_back(Color(member.value, member.value, std::ssize(expected), 255) / 255.0);
  Colors indices = expected;
  for (Color& index : indices) index.r = index.g = 0;
  board.draw(triangles(indices));
  board.expect(expected);
}

void multiply_by_row_major(Board& board, Way way) {
  const auto matrix = [](int key) {
    return glm::mat4(color_of(key), color_of(key + 1), color_of(key + 2), color_of(key + 3));
  };
  std::vector matrices{matrix(0), matrix(4)};
  if (way == Way::direct) {
    for (glm::mat4& each : matrices) each = glm::transpose(each);
  }
  const gl::Program& program =
      board.use({.fragment_head = fmt::format("layout(std140, {}) uniform Matrices {{ mat4 matrices[2]; }};",
                                              way == Way::direct ? "row_major" : "column_major"),
                 .fragment = R"(
  int cell = int(gl_FragCoord.x);
  fragment = cell < 4 ? matrices[0] * tint : matrices[cell / 4][cell - 4];)"});
  bind_block(program, "Matrices", 0);
  const gl::Buffer buffer = make_buffer(GL_UNIFORM_BUFFER, matrices);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.id());
  board.draw(triangles({{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}, blank, blank, blank, blank}));
  board.expect(colors_of(0, 8));
}

void bind_unused_block(Board& board, Way way) {
  const gl::Program& program =
      board.use({.fragment_head = "layout(std140) uniform Unused { vec4 unused; };",
                 .fragment = way == Way::direct ? "fragment = tint;" : "fragment = tint.a < 0.0 ? unused : tint;"});
  bind_block(program, "Unused", 0);
  const gl::Buffer buffer = make_buffer(GL_UNIFORM_BUFFER, std::vector{glm::vec4(red)});
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.id());
  board.draw(triangle(0, green));
  board.expect({green});
}

// Deleting a buffer resets the bindings to it, and no other (OpenGL ES 3.0 section 2.10.1).
void delete_indexed_buffer(Board& board, Way way) {
  const std::vector stale{glm::vec4(red)};
  std::optional doomed = make_buffer(GL_UNIFORM_BUFFER, stale);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, doomed->id());
  const gl::Buffer kept = make_buffer(GL_UNIFORM_BUFFER, stale);
  doomed.reset();
  if (way == Way::workaround) glBindBuffer(GL_UNIFORM_BUFFER, kept.id());
  glBufferSubData(GL_UNIFORM_BUFFER, 0, sizeof(glm::vec4), glm::value_ptr(glm::vec4(green)));
  gl::throw_on_error("glBufferSubData on the buffer that was left bound");
  use_paint_block(board);
  glBindBufferBase(GL_UNIFORM_BUFFER, paint_binding, kept.id());
  board.draw(triangle(0, blank));
  board.expect({green});
}

}  // namespace

void bind_block(const gl::Program& program, const char* name, GLuint binding) {
  const GLuint index = glGetUniformBlockIndex(program.id(), name);
  if (index == GL_INVALID_INDEX) throw gl::Wrong(name, "an active uniform block", "GL_INVALID_INDEX");
  glUniformBlockBinding(program.id(), index, binding);
}

void use_paint_block(Board& board) {
  bind_block(
      board.use({.fragment_head = "layout(std140) uniform Paint { vec4 paint; };", .fragment = "fragment = paint;"}),
      "Paint", paint_binding);
}

Checks uniform_block_checks() {
  const Rule& blocks = rules::uniform_buffers;
  const char* plain_uniforms = "Use plain uniforms.";
  const char* mixed_up = "Objects get the position, colour or material of others.";
  const char* misread = "Shaders read wrong values, so objects are misplaced or wrongly lit.";
  const char* only_vectors = "Put only vec4 and column-major mat4 members in a block.";
  return engine::joined({
      {on_board({"buffer", "uniform-range"},
                {"Draws from four ranges of one uniform buffer, at the least alignment that the driver allows.",
                 "Give each block a buffer of its own, or use plain uniforms.", mixed_up},
                blocks, bind_ranges),
       on_board({"buffer", "uniform-bindings"},
                {"Moves blocks of the vertex shader, the fragment shader and both round three bindings.",
                 plain_uniforms, mixed_up},
                blocks, bind_several_blocks),
       on_board(row_id("buffer", "uniform-layout", "type", "std140"),
                {"Reads scalars, vectors, arrays, matrices and structs at their std140 offsets, in both stages.",
                 only_vectors, misread},
                blocks, std::bind_front(read_members, Packing::std140)),
       on_board(row_id("buffer", "uniform-layout", "type", "shared"),
                {"Reads scalars, vectors, arrays, matrices and structs at the offsets that the driver gives.",
                 "Declare the block as std140.", misread},
                blocks & spec::native(), std::bind_front(read_members, Packing::shared))},
      known_faults({
          {"ubo-offset-ignored",
           bind_far_range,
           blocks,
           {"Draws from ranges of a uniform buffer that start above 0 and above 65,536.", plain_uniforms, mixed_up},
           "Mesa before 9.2",
           "Dolphin BUG_BROKEN_UBO"},
          {"ubo-range-size",
           bind_ragged_range,
           blocks,
           {"Binds ranges of 17, 18 and 19 bytes for a block of 16.", "Round the size down to a multiple of 4.",
            misread},
           "Adreno",
           "Chromium 290"},
          {"row-major-matrices",
           multiply_by_row_major,
           blocks,
           {"Multiplies by, and indexes, an array of row-major matrices in a block.",
            "Transpose on the CPU, and declare them column-major.", misread},
           "Intel and AMD on macOS",
           "ANGLE rewrite_row_major_matrices"},
          {"unused-std140-block",
           bind_unused_block,
           gl(4, 5) | es(3, 0),
           {"Looks up and binds a std140 block that the shader never reads, which must be active all the same.",
            "Mention a member of each block in the shader.", "Setting up a program fails with GL errors."},
           "macOS; AMD on Linux",
           "ANGLE use_unused_blocks_with_standard_or_shared_layout",
           blocks},
          {"delete-clears-binding",
           delete_indexed_buffer,
           blocks,
           {"Deletes a buffer on an indexed binding, and then writes to another that is on the general binding.",
            "Bind the buffer again after deleting any other.", "Updates of uniforms are lost, with GL errors."},
           "Mesa, llvmpipe included",
           "Filament rebind_buffer_after_deletion"},
      }),
  });
}

}  // namespace glproof::probes::cells
