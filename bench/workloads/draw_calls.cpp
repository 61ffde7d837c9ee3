// The cost of a draw call, and of a change of state before it. A step makes one draw for each cell of its tile, and
// the state goes round three values that each give the cell another colour.
#include <fmt/format.h>

#include <array>
#include <glm/gtc/type_ptr.hpp>

#include "bench/workloads/cell_triangles.hpp"
#include "bench/workloads/tile_log.hpp"
#include "bench/workloads/workload.hpp"
#include "core/spec/pipeline_rules.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::workloads {
namespace {

/// `batched` is the yardstick: the same triangles in one draw.
enum class Change { batched, plain, uniform, texture, program, blend, vertex_buffer, vertex_array, uniform_buffer };

constexpr std::array<std::string_view, 9> names_of(Change /*tag*/) {
  return {"batched", "plain",         "uniform",      "texture",       "program",
          "blend",   "vertex-buffer", "vertex-array", "uniform-buffer"};
}

constexpr int states = 3;
constexpr GLintptr block_spacing = 256;  // The largest alignment that a driver may ask for.
constexpr std::array<GLenum, states> source_factors{GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};

class DrawCalls : public Simulation {
 public:
  DrawCalls(Resources& resources, Size size, Change change)
      : cells_(static_cast<int>(size.area())), change_(change), log_(resources, size) {
    for (int state = 0; state < states; ++state) {
      paints_.at(state) = glm::vec4(paint_of(state)) / 255.0F;
      arrays_.at(state) = own_vertex_array(resources.driver());
      const std::vector<Corner> corners = cell_triangles(resources, size, states + 1, [&](int) { return state; });
      glBindBuffer(GL_ARRAY_BUFFER, buffers_.at(state).id());
      glBufferData(GL_ARRAY_BUFFER, std::ssize(corners) * sizeof(Corner), corners.data(), GL_STATIC_DRAW);
      point_at_corners();
      enable_corners();
    }
    prepare_states(resources.driver());
    programs_.back().use();
  }

  [[nodiscard]] Traits traits() const override { return {log_.horizon(), (3.0 * sizeof(Corner) + 4) * cells_}; }

  void reset() override { log_.reset(); }

  void advance(int passes) override {
    log_.bind();
    for (int pass = 0; pass < passes; ++pass) {
      const int step = log_.next_tile();
      if (change_ == Change::batched) {
        glDrawArrays(GL_TRIANGLES, 0, 3 * cells_);
        continue;
      }
      for (int cell = 0; cell < cells_; ++cell) {
        change_to(state_of(step, cell));
        glDrawArrays(GL_TRIANGLES, 3 * cell, 3);
      }
    }
  }

  void check(int passes) override {
    std::vector<reference::Range> palette = palette_of_paints(states);
    if (change_ == Change::blend) {
      const reference::Color paint = paints_.back();
      const auto scaled = [&](double factor) { return reference::around(paint * factor, 2.0 * log_.rounding()); };
      palette = {scaled(1), scaled(paint.a), scaled(1 - paint.a)};
    }
    log_.expect(passes, palette, [&](int step, int cell) { return state_of(step, cell); });
  }

 private:
  /// Set-up leaves the last state in force.
  [[nodiscard]] int state_of(int step, int cell) const {
    return change_ <= Change::plain ? states - 1 : (step * (cells_ % states) + cell) % states;
  }

  void prepare_states(const gl::Driver& driver) {
    switch (change_) {
      case Change::uniform:
        programs_.push_back(cell_program(driver, "paint", "uniform vec4 paint;"));
        paint_location_ = programs_[0].uniform("paint");
        break;
      case Change::texture:
        programs_.push_back(cell_program(driver, "TEXTURE(image, tint.xy)", "uniform sampler2D image;"));
        for (const glm::vec4& paint : paints_)
          textures_.push_back(gl::make_texture(driver, spec::format("rgba8"), reference::Image{paint}));
        break;
      case Change::program:
        for (const glm::vec4& paint : paints_)
          programs_.push_back(cell_program(driver, fmt::format("vec4({:f})", fmt::join(&paint.r, &paint.r + 4, ", "))));
        break;
      case Change::uniform_buffer:
        programs_.push_back(cell_program(driver, "paint", "layout(std140) uniform Paint { vec4 paint; };"));
        glBindBuffer(GL_UNIFORM_BUFFER, blocks_.id());
        glBufferData(GL_UNIFORM_BUFFER, states * block_spacing, nullptr, GL_STATIC_DRAW);
        for (int state = 0; state < states; ++state)
          glBufferSubData(GL_UNIFORM_BUFFER, state * block_spacing, sizeof(glm::vec4), &paints_.at(state));
        break;
      default:
        programs_.push_back(cell_program(driver, "tint"));
        if (change_ == Change::blend) glEnable(GL_BLEND);
    }
  }

  void change_to(int state) const {
    switch (change_) {
      case Change::uniform:
        return glUniform4fv(paint_location_, 1, glm::value_ptr(paints_[state]));
      case Change::texture:
        return textures_[state].bind();
      case Change::program:
        return programs_[state].use();
      case Change::blend:
        return glBlendFunc(source_factors[state], GL_ZERO);
      case Change::vertex_buffer:
        glBindBuffer(GL_ARRAY_BUFFER, buffers_[state].id());
        return point_at_corners();
      case Change::vertex_array:
        return glBindVertexArray(arrays_[state].value().id());
      case Change::uniform_buffer:
        return glBindBufferRange(GL_UNIFORM_BUFFER, 0, blocks_.id(), state * block_spacing, sizeof(glm::vec4));
      default:
        return;
    }
  }

  int cells_;
  Change change_;
  TileLog log_;
  std::array<glm::vec4, states> paints_{};
  std::array<gl::Buffer, states> buffers_;
  std::array<std::optional<gl::VertexArray>, states> arrays_;
  std::vector<gl::Program> programs_;
  std::vector<gl::Texture> textures_;
  gl::Buffer blocks_;
  GLint paint_location_ = -1;
};

}  // namespace

Workload draw_calls() {
  Workload workload{"draw", 1};
  for (const std::string_view name : names_of(Change{})) {
    const Change change = from_name<Change>(name).value();
    const auto set_up = [change](Resources& resources, Size size) {
      resources.require(change == Change::uniform_buffer ? spec::rules::uniform_buffers
                        : change == Change::vertex_array ? spec::rules::vertex_arrays
                                                         : spec::rules::shaders);
      return std::make_unique<DrawCalls>(resources, size, change);
    };
    Defaults defaults;
    (change == Change::plain || change == Change::texture ? defaults.anywhere : defaults.on_request) = {{32, 32}};
    workload.variants.push_back({.name = fmt::format("{}/rgba8/none", name),
                                 .set_up = set_up,
                                 .defaults = defaults,
                                 .first_side = 32,
                                 .own_sweep = {{8, 8}, {128, 128}}});
  }
  return workload;
}

}  // namespace glproof::workloads
