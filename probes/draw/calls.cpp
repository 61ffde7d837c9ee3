// Every draw call is given the same two batches, and must heed just those of their fields that it has.
#include <algorithm>
#include <array>

#include "probes/draw/instancing.hpp"

namespace glproof::probes::cells {
namespace {

/// It starts with the fields of an indirect command for indices, in their order.
struct Batch {
  GLsizei count, instances;
  GLint first, base_vertex;
  GLuint base_instance;
  std::uintptr_t index_memory = 0;  ///< Where there are no buffers.

  [[nodiscard]] const void* indices() const { return at_byte(index_memory + first * sizeof(GLushort)); }
};
using Batches = std::array<Batch, 2>;

/// What a call takes, apart from a first vertex and a count.
enum Feature : unsigned { indexed = 1, instanced = 2, based = 4, instance_based = 8 };

struct Call {
  const char* name;
  Rule promised;
  unsigned features;
  void (*issue)(const Batches&);
};

constexpr GLenum mode = GL_TRIANGLES, shorts = GL_UNSIGNED_SHORT;

/// The triangle that each three indices name. The board has one for each cell of its first row.
constexpr std::array triangle_order{4, 7, 0, 5, 2, 9, 3, 1};
constexpr GLuint last_index = 3 * 9 + 2;

template <auto issue_one>
void one_by_one(const Batches& batches) {
  for (const Batch& batch : batches) issue_one(batch);
}

void arrays(const Batch& b) { glDrawArrays(mode, b.first, b.count); }
void elements(const Batch& b) { glDrawElements(mode, b.count, shorts, b.indices()); }
void range(const Batch& b) { glDrawRangeElements(mode, 0, last_index, b.count, shorts, b.indices()); }
void arrays_instanced(const Batch& b) { glDrawArraysInstanced(mode, b.first, b.count, b.instances); }
void elements_instanced(const Batch& b) { glDrawElementsInstanced(mode, b.count, shorts, b.indices(), b.instances); }
void elements_based(const Batch& b) { glDrawElementsBaseVertex(mode, b.count, shorts, b.indices(), b.base_vertex); }

void range_based(const Batch& b) {
  glDrawRangeElementsBaseVertex(mode, 0, last_index, b.count, shorts, b.indices(), b.base_vertex);
}
void instanced_based(const Batch& b) {
  glDrawElementsInstancedBaseVertex(mode, b.count, shorts, b.indices(), b.instances, b.base_vertex);
}
void arrays_from_instance(const Batch& b) {
  glDrawArraysInstancedBaseInstance(mode, b.first, b.count, b.instances, b.base_instance);
}
void elements_from_instance(const Batch& b) {
  glDrawElementsInstancedBaseInstance(mode, b.count, shorts, b.indices(), b.instances, b.base_instance);
}
void elements_from_both(const Batch& b) {
  glDrawElementsInstancedBaseVertexBaseInstance(mode, b.count, shorts, b.indices(), b.instances, b.base_vertex,
                                                b.base_instance);
}

void multi_arrays(const Batches& b) {
  glMultiDrawArrays(mode, std::array{b[0].first, b[1].first}.data(), std::array{b[0].count, b[1].count}.data(), 2);
}
void multi_elements(const Batches& b) {
  glMultiDrawElements(mode, std::array{b[0].count, b[1].count}.data(), shorts,
                      std::array{b[0].indices(), b[1].indices()}.data(), 2);
}
void multi_elements_based(const Batches& b) {
  glMultiDrawElementsBaseVertex(mode, std::array{b[0].count, b[1].count}.data(), shorts,
                                std::array{b[0].indices(), b[1].indices()}.data(), 2,
                                std::array{b[0].base_vertex, b[1].base_vertex}.data());
}

/// The commands follow an empty one. One without indices has its base instance where the other has its base vertex.
gl::Buffer commands_for(Batches batches, Feature feature) {
  for (Batch& batch : batches) batch.base_vertex = feature == indexed ? batch.base_vertex : batch.base_instance;
  return make_buffer<Batch>(GL_DRAW_INDIRECT_BUFFER, {{}, batches[0], batches[1]});
}

void arrays_indirect(const Batches& batches) {
  const gl::Buffer commands = commands_for(batches, instanced);
  for (const int command : {1, 2}) glDrawArraysIndirect(mode, at_byte(command * sizeof(Batch)));
}
void elements_indirect(const Batches& batches) {
  const gl::Buffer commands = commands_for(batches, indexed);
  for (const int command : {1, 2}) glDrawElementsIndirect(mode, shorts, at_byte(command * sizeof(Batch)));
}
void multi_arrays_indirect(const Batches& batches) {
  const gl::Buffer commands = commands_for(batches, instanced);
  glMultiDrawArraysIndirect(mode, at_byte(sizeof(Batch)), 2, sizeof(Batch));
}
void multi_elements_indirect(const Batches& batches) {
  const gl::Buffer commands = commands_for(batches, indexed);
  glMultiDrawElementsIndirect(mode, shorts, at_byte(sizeof(Batch)), 2, sizeof(Batch));
}

/// An indirect command has a base instance only where direct calls have one.
constexpr unsigned indirect_features = instanced | instance_based;

std::vector<Call> calls() {
  using rules::base_instance, rules::base_vertex, rules::indirect_draw, rules::instancing, rules::multi_draw_indirect;
  const Rule ranges = gl() | es(3, 0);
  return {
      {"arrays", rules::always, 0, one_by_one<arrays>},
      {"elements", rules::always, indexed, one_by_one<elements>},
      {"range-elements", ranges, indexed, one_by_one<range>},
      {"multi-arrays", rules::multi_draw, 0, multi_arrays},
      {"multi-elements", rules::multi_draw, indexed, multi_elements},
      {"arrays-instanced", instancing, instanced, one_by_one<arrays_instanced>},
      {"elements-instanced", instancing, indexed | instanced, one_by_one<elements_instanced>},
      {"elements-base-vertex", base_vertex, indexed | based, one_by_one<elements_based>},
      {"range-elements-base-vertex", base_vertex & ranges, indexed | based, one_by_one<range_based>},
      {"elements-instanced-base-vertex", base_vertex & (gl(3, 3) | es(3, 0)), indexed | instanced | based,
       one_by_one<instanced_based>},
      {"multi-elements-base-vertex", base_vertex & gl(), indexed | based, multi_elements_based},
      {"arrays-base-instance", base_instance, instanced | instance_based, one_by_one<arrays_from_instance>},
      {"elements-base-instance", base_instance, indexed | instanced | instance_based,
       one_by_one<elements_from_instance>},
      {"elements-base-vertex-base-instance", base_instance, indexed | instanced | based | instance_based,
       one_by_one<elements_from_both>},
      {"arrays-indirect", indirect_draw, indirect_features, arrays_indirect},
      {"elements-indirect", indirect_draw, indirect_features | indexed | based, elements_indirect},
      {"multi-arrays-indirect", multi_draw_indirect, indirect_features, multi_arrays_indirect},
      {"multi-elements-indirect", multi_draw_indirect, indirect_features | indexed | based, multi_elements_indirect},
  };
}

Batches batches_for(const Call& call, const gl::Driver& driver) {
  Batches batches{{{6, 3, 3, 9, 2}, {9, 2, 15, 3, 6}}};
  for (Batch& batch : batches) {
    if ((call.features & instanced) == 0) batch.instances = 1;
    if ((call.features & based) == 0) batch.base_vertex = 0;
    if ((call.features & instance_based) == 0 || !driver.has(rules::base_instance)) batch.base_instance = 0;
  }
  return batches;
}

Colors picture_of(const Batches& batches, const Call& call) {
  Colors cells(board_size.area(), blank);
  for (const Batch& batch : batches) {
    for (int number = batch.first / 3; number < (batch.first + batch.count) / 3; ++number) {
      const int column = ((call.features & indexed) != 0 ? triangle_order.at(number) : number) + batch.base_vertex / 3;
      for (int instance = 0; instance < batch.instances; ++instance)
        cells[(batch.base_instance + instance) * side + column] = color_of(column);
    }
  }
  return cells;
}

// Each instance moves the triangles one row up.
void draw_batches(const Call& call, Board& board) {
  std::vector<GLushort> indices;
  for (const int triangle : triangle_order) {
    for (int corner = 0; corner < 3; ++corner) indices.push_back(3 * triangle + corner);
  }
  std::optional<gl::Buffer> index_buffer, shifts;
  if ((call.features & instanced) != 0) {
    use_shifting_program(board);
    shifts = shift_instances(reference::generate({1, side}, [](int, int y) { return glm::vec2(0, y); }).texels);
  }
  board.load(triangles(colors_of(0, side)));
  Batches batches = batches_for(call, board.driver);
  if (board.driver.has(rules::vertex_buffers)) {
    index_buffer = make_buffer(GL_ELEMENT_ARRAY_BUFFER, indices);
  } else {
    for (Batch& batch : batches) batch.index_memory = reinterpret_cast<std::uintptr_t>(indices.data());
  }
  call.issue(batches);
  board.expect(picture_of(batches, call));
}

void draw_indices_indirectly(Board& board, Way way) {
  draw_batches({.features = indexed | instanced,
                .issue = way == Way::direct ? elements_indirect : one_by_one<elements_instanced>},
               board);
}

void draw_from_later_vertex(Board& board, Way way) {
  constexpr int cells = side * side;
  board.load(triangles(colors_of(0, cells)));
  Colors expected(cells, blank);
  for (const int cell : {1, 7, 100, cells - 1}) {
    if (way == Way::workaround) board.point_at(at_byte(3 * cell * sizeof(Vertex)));
    glDrawArrays(GL_TRIANGLES, way == Way::direct ? 3 * cell : 0, 3);
    expected[cell] = color_of(cell);
  }
  board.expect(expected);
}

}  // namespace

Checks call_checks() {
  const char* affects = "Meshes are missing, or are drawn from the wrong vertices.";
  Checks checks = known_faults({
      {"indexed-indirect",
       draw_indices_indirectly,
       rules::indirect_draw,
       {"Draws instances of two ranges of indices with glDrawElementsIndirect.", "Use glDrawElementsInstanced.",
        affects},
       "Intel on Windows",
       "Skia fNativeDrawIndexedIndirectIsBroken"},
      {"draw-arrays-first",
       draw_from_later_vertex,
       rules::shaders,
       {"Calls glDrawArrays with first vertices from 3 to 765.", "Move the attribute pointers, and start at 0.",
        affects},
       "Adreno",
       "Skia fDrawArraysBaseVertexIsBroken"},
  });
  for (const Call& call : calls()) {
    checks.push_back(
        on_board(row_id("draw", "call", "function", call.name),
                 {"Draws two batches with this call, with no offset, base or count left at its default.",
                  "Use glDrawArrays or glDrawElements, and move the attribute pointers for each batch.", affects},
                 call.promised, std::bind_front(draw_batches, call)));
  }
  return checks;
}

}  // namespace glproof::probes::cells
