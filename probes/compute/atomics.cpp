// All operations are in one program for each kind of memory. The invocations may go in any order, so each operation
// is given values for which the order does not matter.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "probes/compute/words.hpp"

namespace glproof::probes::cells {
namespace {

constexpr std::uint32_t contenders = 128;

struct Atomic {
  const char* name;
  const char* operands;  ///< In terms of the invocation's `lane`, and its random `value`.
  std::uint32_t start;
  std::uint32_t (*apply)(std::uint32_t word, std::uint32_t lane, std::uint32_t value);
};

using Word = std::uint32_t;

constexpr auto atomics = std::to_array<Atomic>({
    {"Add", "value", 5, [](Word word, Word, Word value) { return word + value; }},
    {"Min", "value", ~0U, [](Word word, Word, Word value) { return std::min(word, value); }},
    {"Max", "value", 0, [](Word word, Word, Word value) { return std::max(word, value); }},
    {"And", "~(1u << (lane % 29u))", ~0U, [](Word word, Word lane, Word) { return word & ~(1U << lane % 29); }},
    {"Or", "1u << (lane % 29u)", 0, [](Word word, Word lane, Word) { return word | 1U << lane % 29; }},
    {"Xor", "value", 0, [](Word word, Word, Word value) { return word ^ value; }},
    {"Exchange", "9u", 3, [](Word, Word, Word) { return 9U; }},
    {"CompSwap", "3u, 4u", 3, [](Word word, Word, Word) { return word == 3 ? 4 : word; }},
    {"CompSwap", "7u, 8u", 3, [](Word word, Word, Word) { return word; }},
    {"Add", "1u", 0, [](Word word, Word, Word) { return word + 1; }},
});

struct Memory {
  const char* name;
  Rule promised;
  const char *declaration, *function, *place;  ///< `place` names word {}.
  const char *store, *load;                    ///< To word `lane` from `words[lane]`, and back.
};

std::string atomic_source(const Memory& memory) {
  std::string operations;
  for (std::size_t word = 0; word < atomics.size(); ++word) {
    operations += fmt::format("  old = {}{}({}, {});\n", memory.function, atomics.at(word).name,
                              fmt::format(fmt::runtime(memory.place), word), atomics.at(word).operands);
  }
  return fmt::format(R"(
layout(local_size_x = {}) in;
layout(std430, binding = 0) coherent buffer Results {{ uint words[{}]; uint tickets[]; }};
layout(std430, binding = 1) readonly buffer Values {{ uint values[]; }};
{}
void main() {{
  uint lane = gl_LocalInvocationIndex, value = values[lane], old;
  if (lane < uint(words.length())) {{ {} }}
  groupMemoryBarrier();
  barrier();
{}
  tickets[old] = 1u;
  groupMemoryBarrier();
  barrier();
  if (lane < uint(words.length())) {{ {} }}
}})",
                     contenders, atomics.size(), memory.declaration, memory.store, operations, memory.load);
}

// The last operation hands out tickets by what it returns, and each must be taken once.
void contend(const Memory& memory, Board& board) {
  std::vector<std::string> extensions;
  if (!board.driver.has(gl() | es(3, 2)) && board.driver.lists("GL_OES_shader_image_atomic"))
    extensions = {"GL_OES_shader_image_atomic"};
  board.programs.use_compute(atomic_source(memory), extensions);
  const gl::Texture image = gl::empty_texture();
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_R32UI, atomics.size(), 1);
  glBindImageTexture(0, image.id(), 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
  const Words values = noise_words(contenders);
  Words words(atomics.size() + contenders);
  std::transform(atomics.begin(), atomics.end(), words.begin(), [](const Atomic& atomic) { return atomic.start; });
  const gl::Buffer results = storage(0, words), inputs = storage(1, values);
  glDispatchCompute(1, 1, 1);
  for (Word lane = 0; lane < contenders; ++lane) {
    for (std::size_t word = 0; word < atomics.size(); ++word)
      words[word] = atomics.at(word).apply(words[word], lane, values[lane]);
    words[atomics.size() + lane] = 1;
  }
  expect_words(results, words, "add, min, max, and, or, xor, exchange, two swaps, a count and its tickets");
}

// Across work groups, with two counters in the middle of a buffer.
void count_across_groups(Board& board) {
  constexpr Word groups = 5, invocations = groups * 64;
  board.programs.use_compute(R"(
layout(local_size_x = 64) in;
layout(binding = 0, offset = 4) uniform atomic_uint up;
layout(binding = 0, offset = 8) uniform atomic_uint down;
layout(std430, binding = 0) buffer Tickets { uint tickets[]; };
void main() {
  atomicAdd(tickets[atomicCounterIncrement(up)], 1u);
  atomicAdd(tickets[atomicCounterDecrement(down)], 10u);
})");
  const gl::Buffer counters = make_buffer(GL_ATOMIC_COUNTER_BUFFER, Words{7, 0, invocations, 7}, GL_DYNAMIC_READ);
  glBindBufferBase(GL_ATOMIC_COUNTER_BUFFER, 0, counters.id());
  const gl::Buffer tickets = storage(0, Words(invocations));
  glDispatchCompute(groups, 1, 1);
  expect_words(counters, {7, invocations, 0, 7}, "the counters");
  expect_words(tickets, Words(invocations, 11), "the values that they returned");
}

}  // namespace

Checks atomic_checks() {
  const Rule& compute = rules::compute_shaders;
  const char* affects = "Histograms, sorting and lists that the GPU builds lose or repeat entries.";
  const char* remedy = "Use atomics on a kind of memory that passes, or add up in several dispatches.";
  Checks checks{
      on_board({"compute", "atomic-counter"},
               {"Counts up and down from five work groups. Each value must be returned once.", remedy, affects},
               compute, count_across_groups)};
  for (const Memory& memory : std::initializer_list<Memory>{
           {"buffer", compute, "", "atomic", "words[{}]", "", ""},
           {"shared", compute, "shared uint kept[16];", "atomic", "kept[{}]", "kept[lane] = words[lane];",
            "words[lane] = kept[lane];"},
           {"image", gl(4, 3) | es(3, 2) | (es(3, 1) & es("OES_shader_image_atomic")),
            "layout(r32ui, binding = 0) coherent uniform HIGHP uimage2D image;", "imageAtomic", "image, ivec2({}, 0)",
            "imageStore(image, ivec2(lane, 0), uvec4(words[lane]));",
            "words[lane] = imageLoad(image, ivec2(lane, 0)).r;"}}) {
    checks.push_back(
        on_board(row_id("compute", "atomic", "type", memory.name),
                 {"Has 128 invocations contend with each of the eight atomic operations.", remedy, affects},
                 memory.promised, std::bind_front(contend, memory)));
  }
  return checks;
}

}  // namespace glproof::probes::cells
