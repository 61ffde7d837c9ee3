// Times the compute path at 8192x8192 beside baseline.comp at its best llvmpipe settings, in alternate rounds of one
// process. The state after each round is compared with the CPU.
//
//   build/tests/bin/life-baseline [--pin NAME=NUMBER]...
#include <fmt/format.h>

#include "analysis/stats/estimate.hpp"
#include "bench/workloads/life.hpp"
#include "bench/workloads/life_settings.hpp"
#include "embedded/baseline_comp.hpp"
#include "host/native/session/session.hpp"

namespace glproof::workloads {
namespace {

class Baseline : public Simulation {
 public:
  /// It takes only whole quads, and is at its best with whole groups of them.
  static constexpr Size size{8064, 8192};

  [[nodiscard]] Traits traits() const override { return {life_.horizon() / generations, 0, generations}; }

  void reset() override {
    const reference::QuadGrid seed(life_.at(0), layout_, 0);
    for (int i = 0; i < std::ssize(quads_); ++i) {
      quads_[i] = seed.at(i % layout_.columns, i / layout_.columns);
      for (std::uint32_t& word : quads_[i]) word &= 0x0fffffffU;
    }
    for (const gl::Buffer& buffer : buffers_) {
      glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer.id());
      glBufferData(GL_SHADER_STORAGE_BUFFER, bytes(), quads_.data(), GL_DYNAMIC_COPY);
    }
  }

  void advance(int passes) override {
    program_.use();
    glUniform2i(0, layout_.columns, size.height);
    for (int pass = 0; pass < passes; ++pass) {
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffers_[0].id());
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, buffers_[1].id());
      glDispatchCompute(layout_.columns / lanes, size.height / rows, 1);
      glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
      std::swap(buffers_[0], buffers_[1]);
    }
  }

  void check(int passes) override {
    const reference::QuadGrid answer(life_.at(passes * generations), layout_, 0);  // Its grid does not slide.
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffers_[0].id());
    glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, bytes(), quads_.data());
    for (int i = 0; i < std::ssize(quads_); ++i)
      expect_quad(answer, i % layout_.columns, i / layout_.columns, quads_[i]);
  }

 private:
  static constexpr int generations = 8, rows = 512, lanes = 8;

  [[nodiscard]] GLsizeiptr bytes() const { return std::ssize(quads_) * sizeof(reference::Quad); }

  gl::Program program_{
      {GL_COMPUTE_SHADER, fmt::format("#version 430\n#define GENERATIONS {}\n#define ROWS {}\n#define LANES {}\n"
                                      "#define UNROLL 2\n#define SHUFFLE 0\n{}",
                                      generations, rows, lanes, embedded::baseline_comp)}};
  reference::Life life_{size};
  reference::QuadLayout layout_{size.width, 112};
  std::vector<reference::Quad> quads_ = std::vector<reference::Quad>(layout_.columns * size.height);
  std::array<gl::Buffer, 2> buffers_;
};

/// In 10^9 cell updates a second.
double speed_of_one_round(engine::Host& host, Simulation& simulation, Size size) {
  constexpr int passes = 4;
  simulation.reset();
  glFinish();
  const engine::Stopwatch watch(host);
  simulation.advance(passes);
  glFinish();
  const double seconds = watch.seconds();
  simulation.check(passes);
  return static_cast<double>(size.area()) * passes * simulation.traits().steps_per_pass / seconds / 1e9;
}

void compare(native::Session& session) {
  constexpr Size size{8192, 8192};
  constexpr int rounds = 11;
  validate_pins(session.work().pins);
  Resources resources(session.driver(), session.host(), session.work().pins);
  const auto tuned = compute_life(resources, size);
  tuned->tune();
  Baseline baseline;
  std::vector<double> tuned_speeds, baseline_speeds;
  for (int round = 0; round < rounds; ++round) {
    tuned_speeds.push_back(speed_of_one_round(session.host(), *tuned, size));
    baseline_speeds.push_back(speed_of_one_round(session.host(), baseline, Baseline::size));
  }
  const double ours = stats::median(tuned_speeds), theirs = stats::median(baseline_speeds);
  fmt::print("compute {:.1f}, baseline {:.1f} G cells/s: {:.2f} times\n", ours, theirs, ours / theirs);
  report::Benchmark result;
  tuned->annotate(result);
  for (const auto& [name, value] : result.settings) fmt::print("  {}={}\n", name, value);
}

}  // namespace
}  // namespace glproof::workloads

int main(int argc, char** argv) {
  using namespace glproof;
  auto options = protocol::parse_child_options(argc, argv, "Times the compute path beside its baseline.");
  options.work.apis = {Api::gl_core};
  return native::run_sessions(
      options, gl::Purpose::timing, [](const engine::Event&) {}, workloads::compare);
}
