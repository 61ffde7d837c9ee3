#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

void empty_and_refill(Board& board, Way way) {
  int cell = 0;
  const gl::Buffer buffer;
  for (const GLenum usage : {GL_STATIC_DRAW, GL_DYNAMIC_DRAW, GL_STREAM_DRAW}) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    glBufferData(GL_ARRAY_BUFFER, way == Way::direct ? 0 : 1, nullptr, usage);
    gl::throw_on_error("glBufferData with no bytes");
    glBufferData(GL_ARRAY_BUFFER, 3 * sizeof(Vertex), triangle(cell++, green).data(), usage);
    board.point_at();
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
  board.expect(Colors(cell, green));
}

// The storage grows each time, so that the driver cannot keep it where it was.
void orphan_under_vertex_array(Board& board, Way way) {
  constexpr int draws = 8;
  const gl::VertexArray array;
  glBindVertexArray(array.id());
  const gl::Buffer buffer = make_buffer(GL_ARRAY_BUFFER, Vertices(3));
  board.point_at();
  for (int cell = 0; cell < draws; ++cell) {
    glBufferData(GL_ARRAY_BUFFER, 256 << cell, nullptr, GL_STREAM_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, 3 * sizeof(Vertex), triangle(cell, color_of(cell)).data());
    if (way == Way::workaround) {
      for (const GLuint name : {0U, array.id()}) glBindVertexArray(name);
    }
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
  board.expect(colors_of(0, draws));
}

void expect_storage_blocks(const gl::Program& program, int blocks) {
  GLint count = -1, longest_name = -1;
  glGetProgramInterfaceiv(program.id(), GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &count);
  glGetProgramInterfaceiv(program.id(), GL_SHADER_STORAGE_BLOCK, GL_MAX_NAME_LENGTH, &longest_name);
  if (count != blocks) throw gl::Wrong("active storage blocks", std::to_string(blocks), std::to_string(count));
}

// An engine asks each program that it links, whether or not it has any.
void ask_about_storage_blocks(Board& board, Way way) {
  const gl::Program& drawing = board.use({});
  if (way == Way::direct) expect_storage_blocks(drawing, 0);
  if (way == Way::direct && board.driver.has(rules::compute_shaders)) {
    expect_storage_blocks(board.programs.use_compute(R"(
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Words { uint word; };
void main() { word = 1u; })"),
                          1);
  }
  drawing.use();
  board.draw(triangle(0, green));
  board.expect({green});
}

}  // namespace

Checks buffer_fault_checks() {
  return known_faults({
      {"zero-size-buffer",
       empty_and_refill,
       gl(1, 5) | es(),
       {"Gives a buffer a size of 0, and then fills it and draws from it.", "Allocate at least one byte.",
        "An empty mesh or batch raises GL errors."},
       "Mali-4xx; PowerVR SGX 540",
       "Chromium 24 and 98"},
      {"orphan-stale-vao",
       orphan_under_vertex_array,
       rules::vertex_arrays,
       {"Gives a buffer new storage between draws, while its vertex array stays bound.",
        "Unbind and bind the vertex array after glBufferData.", "Streamed geometry is stale or missing."},
       "Adreno 3xx",
       "WebRender requires_vao_rebind_after_orphaning"},
      {"ssbo-query-crash",
       ask_about_storage_blocks,
       rules::compute_shaders | (gl(3, 3) & gl("ARB_shader_storage_buffer_object") & gl("ARB_program_interface_query")),
       {"Asks programs with and without storage blocks how many they have, and then draws.",
        "Do without storage buffers, and do not ask about them.", "The application crashes while it loads shaders."},
       "Intel HD 4400 and 4600",
       "Blender issue 93680"},
  });
}

}  // namespace glproof::probes::cells
