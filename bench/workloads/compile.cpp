// The cost of a new program, up to its first pixel: many drivers put off most of the work until it is drawn with. A
// step compiles, links, draws with and deletes one program for each cell of its tile.
#include <fmt/format.h>

#include <array>
#include <glm/glm.hpp>

#include "bench/workloads/tile_log.hpp"
#include "bench/workloads/workload.hpp"
#include "core/reference/torus.hpp"
#include "core/spec/rules.hpp"

namespace glproof::workloads {
namespace {

struct ShaderKind {
  const char* name;
  int vertex_lines, fragment_lines;
  bool is_new;  ///< Otherwise each program has the same source, which a driver may find in its cache.
};

constexpr auto shader_kinds = std::to_array<ShaderKind>({
    {"small", 4, 8, true},
    {"large", 32, 128, true},
    {"cached", 4, 8, false},
});

/// Values are whole numbers of 64ths below 1. Even mediump holds each sum exactly, and a line loses nothing of its
/// input, so every constant shows in the colour.
constexpr int parts = 64;

glm::ivec4 parts_from(std::uint64_t bits) {
  return glm::ivec4(bits & 63, bits >> 8 & 63, bits >> 16 & 63, bits >> 24 & 63);
}

/// Lines of GLSL with random constants. The CPU applies each to `value` as well.
std::string arithmetic(int lines, std::uint64_t key, glm::ivec4& value) {
  std::string text;
  for (int line = 0; line < lines; ++line) {
    const glm::ivec4 term = parts_from(reference::noise(key + line));
    const glm::dvec4 fraction = glm::dvec4(term) / double{parts};
    text +=
        fmt::format("  value = fract(3.0 * value.yzwx + vec4({:f}));\n", fmt::join(&fraction.x, &fraction.x + 4, ", "));
    value = (3 * glm::ivec4(value.y, value.z, value.w, value.x) + term) % parts;
  }
  return text;
}

class Compile : public Simulation {
 public:
  Compile(Resources& resources, Size size, const ShaderKind& kind)
      : resources_(resources), size_(size), kind_(kind), log_(resources, size) {}

  [[nodiscard]] Traits traits() const override { return {log_.horizon(), 0}; }

  void reset() override {
    log_.reset();
    colors_.clear();
  }

  void advance(int passes) override {
    log_.bind();
    resources_.quad().bind();
    for (int pass = 0; pass < passes; ++pass) {
      log_.next_tile();
      for (int cell = 0; cell < size_.area(); ++cell) draw_with_new_program(cell);
    }
  }

  void check(int passes) override {
    log_.expect(passes, colors_, [&](int step, int cell) { return step * size_.area() + cell; });
  }

  void annotate(report::Benchmark& result) override { result.bytes_per_second.reset(); }

 private:
  /// Drivers keep compiled shaders on disk, by their source and by their optimised code. So the constants of both
  /// stages come from every reading of the clock so far, which no other run repeats.
  std::uint64_t next_key() {
    key_ = reference::noise(key_ + static_cast<std::uint64_t>(resources_.host().now() * 1e9));
    return key_;
  }

  void draw_with_new_program(int cell) {
    const glm::ivec4 start = parts_from(next_key());
    glm::ivec4 value = start;
    const std::string vertex_lines = arithmetic(kind_.vertex_lines, kind_.is_new ? next_key() : 0, value);
    const std::string fragment_lines = arithmetic(kind_.fragment_lines, kind_.is_new ? next_key() : 0, value);
    const gl::Program program = gl::two_stage_program(resources_.driver(), fmt::format(R"(
VARYING vec4 handed_on;
#ifdef VERTEX_SHADER
ATTRIBUTE vec4 position;
uniform vec4 start, window;
void main() {{
  vec4 value = start;
{}  handed_on = value;
  gl_Position = vec4(window.xy + position.xy * window.zw, 0.0, 1.0);
}}
#else
void main() {{
  vec4 value = floor(handed_on * 64.0 + 0.5) / 64.0;
{}  fragment = value + 1.0 / 64.0;
}}
#endif
)",
                                                                                       vertex_lines, fragment_lines));
    program.use();
    const glm::vec4 first = glm::vec4(start) / float{parts};
    const glm::vec2 half_cell = 1.0F / glm::vec2(size_.width, size_.height);
    const glm::vec2 centre = (2.0F * glm::vec2(cell % size_.width, cell / size_.width) + 1.0F) * half_cell - 1.0F;
    glUniform4fv(program.uniform("start"), 1, &first.x);
    glUniform4f(program.uniform("window"), centre.x, centre.y, half_cell.x, half_cell.y);
    resources_.quad().draw_bound();
    colors_.push_back(reference::around(reference::Color(value + 1) / double{parts}));
  }

  Resources& resources_;
  Size size_;
  const ShaderKind& kind_;
  TileLog log_;
  std::uint64_t key_ = 0;
  std::vector<reference::Range> colors_;  ///< Of each program since the seed.
};

}  // namespace

Workload compile() {
  Workload workload{"compile", 1};
  for (const ShaderKind& kind : shader_kinds) {
    const auto set_up = [&kind](Resources& resources, Size size) {
      resources.require(spec::rules::shaders);
      return std::make_unique<Compile>(resources, size, kind);
    };
    Defaults defaults;
    (&kind == shader_kinds.data() ? defaults.anywhere : defaults.on_request) = {{1, 1}};
    workload.variants.push_back({.name = fmt::format("{}/rgba8/none", kind.name),
                                 .set_up = set_up,
                                 .defaults = defaults,
                                 .first_side = 1,
                                 .own_sweep = {{1, 1}}});
  }
  return workload;
}

}  // namespace glproof::workloads
