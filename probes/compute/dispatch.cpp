#include <algorithm>
#include <glm/vec3.hpp>
#include <numeric>

#include "probes/cells/block_members.hpp"
#include "probes/compute/words.hpp"

// Each work group is within ES 3.1's least limits: 128 invocations and 16 KiB of shared memory.
namespace glproof::probes::cells {
namespace {

enum class Launch { direct, indirect };

// Each invocation writes all that it knows of its place. The sizes differ on every axis.
void number_invocations(Launch launch, Board& board) {
  board.programs.use_compute(R"(
layout(local_size_x = 4, local_size_y = 3, local_size_z = 2) in;
layout(std430, binding = 0) buffer Places { uvec4 places[]; };
uint digits(uvec3 id) { return 10000u * id.x + 100u * id.y + id.z; }
void main() {
  uvec3 id = gl_GlobalInvocationID, extent = gl_NumWorkGroups * gl_WorkGroupSize;
  places[(id.z * extent.y + id.y) * extent.x + id.x] +=
      uvec4(digits(gl_WorkGroupID), digits(gl_LocalInvocationID), gl_LocalInvocationIndex, digits(gl_NumWorkGroups));
})");
  const glm::uvec3 local(4, 3, 2), groups(2, 5, 3), all = local * groups;
  const auto digits = [](glm::uvec3 id) { return 10000 * id.x + 100 * id.y + id.z; };
  Words expected;
  for (unsigned number = 0; number < all.x * all.y * all.z; ++number) {
    const glm::uvec3 id(number % all.x, number / all.x % all.y, number / all.x / all.y), within = id % local;
    expected.insert(expected.end(), {digits(id / local), digits(within),
                                     (within.z * local.y + within.y) * local.x + within.x, digits(groups)});
  }
  const gl::Buffer places = storage(0, Words(expected.size()));
  const gl::Buffer commands = make_buffer<glm::uvec3>(GL_DISPATCH_INDIRECT_BUFFER, {glm::uvec3(1), groups});
  launch == Launch::direct ? glDispatchCompute(groups.x, groups.y, groups.z) : glDispatchComputeIndirect(sizeof groups);
  expect_words(places, expected);
}

// Every invocation reads what others wrote, in all of the shared memory that ES promises.
void reverse_in_shared_memory(Board& board) {
  constexpr int words = 4096, groups = 3;
  board.programs.use_compute(R"(
layout(local_size_x = 128) in;
layout(std430, binding = 0) buffer Values { uint values[]; };
shared uint kept[4096];
void main() {
  uint start = gl_WorkGroupID.x * 4096u;
  for (uint i = gl_LocalInvocationIndex; i < 4096u; i += 128u) kept[i] = values[start + i];
  memoryBarrierShared();
  barrier();
  for (uint i = gl_LocalInvocationIndex; i < 4096u; i += 128u) values[start + i] = kept[4095u - i];
})");
  Words values = noise_words(groups * words);
  const gl::Buffer buffer = storage(0, values);
  glDispatchCompute(groups, 1, 1);
  for (auto start = values.begin(); start != values.end(); start += words) std::reverse(start, start + words);
  expect_words(buffer, values);
}

// A prefix sum, which has two barriers in each turn of a loop.
void scan_with_barriers(Board& board) {
  constexpr int lanes = 128, groups = 2;
  board.programs.use_compute(R"(
layout(local_size_x = 128) in;
layout(std430, binding = 0) buffer Values { uint values[]; };
shared uint sums[128];
void main() {
  uint lane = gl_LocalInvocationIndex, sum = values[gl_GlobalInvocationID.x];
  for (uint reach = 1u; reach < 128u; reach *= 2u) {
    sums[lane] = sum;
    memoryBarrierShared();
    barrier();
    if (lane >= reach) sum += sums[lane - reach];
    barrier();
  }
  values[gl_GlobalInvocationID.x] = sum;
})");
  Words values = noise_words(groups * lanes);
  const gl::Buffer buffer = storage(0, values);
  glDispatchCompute(groups, 1, 1);
  for (auto start = values.begin(); start != values.end(); start += lanes)
    std::partial_sum(start, start + lanes, start);
  expect_words(buffer, values);
}

void read_storage_members(Board& board) {
  board.programs.use_compute(block_with_members("layout(std430, binding = 1) buffer") + R"(
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Values { uint values[]; };
void main() { values[gl_WorkGroupID.x] = uint(member(int(gl_WorkGroupID.x))); })");
  Bytes bytes = bytes_of_members([](const BlockMember& member) { return member.std430; });
  bytes.resize(2 * bytes.size());  // A driver may pad the block.
  const gl::Buffer members = make_buffer(GL_SHADER_STORAGE_BUFFER, bytes);
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, members.id());
  Words expected;
  for (const BlockMember& member : block_members()) expected.push_back(member.value);
  const gl::Buffer values = storage(0, Words(expected.size()));
  glDispatchCompute(expected.size(), 1, 1);
  expect_words(values, expected);
}

// The length of the last array comes from the range, and the words around the range must stay as they were.
void write_within_range(Board& board) {
  constexpr int length = 7;
  board.programs.use_compute(R"(
layout(local_size_x = 16) in;
layout(std430, binding = 3) buffer Values { uint heading; uint values[]; };
void main() {
  int lane = int(gl_LocalInvocationIndex);
  if (lane < values.length()) values[lane] = heading + uint(100 * values.length() + lane);
})");
  const int first = std::max(1, integer_state(GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT) / 4) * 3;
  Words words = noise_words(first + 32);
  const gl::Buffer buffer = storage(3, words);
  glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 3, buffer.id(), 4 * first, 4 * (1 + length));
  glDispatchCompute(1, 1, 1);
  for (int lane = 0; lane < length; ++lane) words[first + 1 + lane] = words[first] + 100 * length + lane;
  expect_words(buffer, words);
}

void read_uniforms_and_textures(Board& board) {
  const gl::Program& program = board.programs.use_compute(R"(
layout(local_size_x = 2) in;
layout(std430, binding = 0) buffer Values { uvec4 values[]; };
layout(std140, binding = 1) uniform Block { uvec4 from_block; };
uniform uint plain;
uniform sampler2D image;
void main() {
  uint lane = gl_LocalInvocationIndex;
  vec4 texel = textureLod(image, vec2(0.25 + 0.5 * float(lane), 0.5), 0.0);
  values[lane] = uvec4(plain, from_block[lane], uvec2(texel.rg * 255.0 + 0.5));
})");
  glUniform1ui(program.uniform("plain"), 77);
  const gl::Buffer block = make_buffer(GL_UNIFORM_BUFFER, Words{5, 6, 7, 8});
  glBindBufferBase(GL_UNIFORM_BUFFER, 1, block.id());
  const gl::Texture image =
      gl::make_texture(board.driver, spec::format("rgba8"), Image{{0.2, 0.4, 0, 1}, {0.6, 0.8, 0, 1}});
  const gl::Buffer values = storage(0, Words(8));
  glDispatchCompute(1, 1, 1);
  expect_words(values, {77, 5, 51, 102, 77, 6, 153, 204});
}

}  // namespace

Checks dispatch_checks() {
  const Rule& compute = rules::compute_shaders;
  const char* in_fragments = "Do the work in a fragment shader.";
  const char* in_passes = "Split the work into dispatches, and pass the values through a storage buffer.";
  const char* affects = "Culling, particles and post-processing that run in compute shaders give wrong results.";
  return {
      on_board(row_id("compute", "dispatch", "function", "direct"),
               {"Has each invocation of 2x5x3 groups of 4x3x2 write its IDs.", in_fragments, affects}, compute,
               std::bind_front(number_invocations, Launch::direct)),
      on_board(row_id("compute", "dispatch", "function", "indirect"),
               {"As compute/dispatch/direct, with the numbers of groups in the middle of a buffer.",
                "Call glDispatchCompute.", affects},
               compute, std::bind_front(number_invocations, Launch::indirect)),
      on_board({"compute", "shared-memory"},
               {"Reverses 16 KiB through shared memory, in each of three groups of 128.", in_passes, affects}, compute,
               reverse_in_shared_memory),
      on_board({"compute", "group-barrier"}, {"Computes prefix sums, with barriers in a loop.", in_passes, affects},
               compute, scan_with_barriers),
      on_board({"compute", "storage-layout"},
               {"Reads scalars, vectors, arrays, matrices and structs at their std430 offsets.",
                "Declare the block as one array of vec4 or uint.", affects},
               compute, read_storage_members),
      on_board({"compute", "storage-range"},
               {"Fills an array of no fixed size in the middle of a buffer, up to its length().",
                "Bind the whole buffer, and pass the offset and length as uniforms.", affects},
               compute, write_within_range),
      on_board({"compute", "inputs"},
               {"Reads a uniform, a uniform block and a texture.", "Pass the values in a storage buffer.", affects},
               compute, read_uniforms_and_textures),
  };
}

}  // namespace glproof::probes::cells
