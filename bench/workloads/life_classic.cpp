#include <algorithm>

#include "bench/workloads/life.hpp"
#include "bench/workloads/texel_simulation.hpp"
#include "core/spec/rules.hpp"
#include "embedded/life_classic_glsl.hpp"

namespace glproof::workloads {
namespace {

gl::Preamble classic_preamble(const spec::Format& format) {
  const std::string prefix = type_prefix(format);
  return {
      {{"SAMPLER", prefix + "sampler2D"}, {"OUTPUT", prefix + "vec4"}, {"CHANNEL", format.bits[0] != 0 ? "r" : "a"}}};
}

class ClassicLife : public TexelSimulation {
 public:
  ClassicLife(Resources& resources, const spec::Format& format, Size size)
      : TexelSimulation(resources, {format, size, embedded::life_classic_glsl, classic_preamble(format)}),
        life_(resources.life(size)) {}

 private:
  [[nodiscard]] int horizon() const override { return std::max(1, life_->horizon()); }

  Picture answer(int passes) override {
    constexpr double tolerance = 1.0 / 128;  // Zero and one are exact in every format; reading them back may not be.
    return {size_,
            {reference::around(reference::Color(0), tolerance), reference::around(reference::Color(1), tolerance)},
            [cells = life_->at(passes)](int y, std::span<std::uint32_t> indices) {
              std::ranges::copy(cells.row(y), indices.begin());
            }};
  }

  std::shared_ptr<reference::Life> life_;
};

}  // namespace

std::unique_ptr<Simulation> classic_life(Resources& resources, const spec::Format& format, Size size) {
  if (format.is_integer()) resources.require(spec::rules::integer_shaders);
  return std::make_unique<ClassicLife>(resources, format, size);
}

}  // namespace glproof::workloads
