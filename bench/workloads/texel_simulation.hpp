#pragma once

#include "bench/workloads/ping_pong.hpp"
#include "bench/workloads/workload.hpp"

namespace glproof::workloads {

/// The plain technique: one texel a cell, and a fragment shader that draws each texture from the other. The shader
/// gets the size of a texel in `uniform vec2 texel`.
class TexelSimulation : public Simulation {
 public:
  struct Plan {
    const spec::Format& format;
    Size size;
    std::string_view shader;
    gl::Preamble preamble;
    Swap swap = Swap::two_fbos;
  };

  TexelSimulation(Resources& resources, const Plan& plan)
      : resources_(resources),
        format_(plan.format),
        size_(plan.size),
        textures_(resources, plan.format, plan.size, plan.swap),
        rounding_(rounding_of(resources.driver(), textures_.newest_texture(), plan.format)),
        program_(resources.fragment_program(plan.shader, plan.preamble)) {
    glUniform2f(program_.uniform("texel"), 1.0F / size_.width, 1.0F / size_.height);
  }

  [[nodiscard]] Traits traits() const override {
    return {horizon(), 2 * static_cast<double>(size_.area()) * bytes_per_texel(format_)};
  }
  void reset() override { textures_.load(answer(0)); }
  void advance(int passes) override { textures_.draw(program_, passes); }
  void check(int passes) override {
    textures_.bind_result();
    expect_framebuffer(answer(passes), format_, resources_.driver().capabilities());
  }
  std::unique_ptr<timing::Replay> record() override {
    return textures_.record([this] { reset(); });
  }

 protected:
  [[nodiscard]] virtual int horizon() const = 0;

  /// The state after so many passes.
  [[nodiscard]] virtual Picture answer(int passes) = 0;

  Resources& resources_;
  const spec::Format& format_;
  Size size_;
  PingPong textures_;
  reference::Color rounding_;
  const gl::Program& program_;
};

/// What filtering may add to a pass's error: an error in the eighth bit of its weights, on each of two axes.
inline constexpr double filter_rounding = 2.0 / 256;

/// The formats to sweep where the cost depends on little but the size and kind of a texel.
inline constexpr std::array<std::string_view, 11> typical_formats{
    "rgba8", "r8", "rg8", "rgb10_a2", "rgba16", "r16f", "rg16f", "rgba16f", "r32f", "rg32f", "rgba32f"};

}  // namespace glproof::workloads
