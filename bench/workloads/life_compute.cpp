#include <algorithm>

#include "bench/workloads/buffer_replay.hpp"
#include "bench/workloads/life.hpp"
#include "bench/workloads/life_tuner.hpp"
#include "core/spec/rules.hpp"

namespace glproof::workloads {
namespace {

class ComputeLife : public Simulation {
 public:
  ComputeLife(Resources& resources, Size size)
      : resources_(resources), tuner_(resources, size), life_(resources.life(size)) {}

  [[nodiscard]] Traits traits() const override {
    const int generations = kernel().settings().generations;
    return {std::max(1, life_->horizon() / generations), 2 * kernel().buffer_bytes() / generations, generations};
  }

  void tune() override { tuner_.tune(*life_); }
  void reset() override { kernel().load(kernel().answer(*life_, 0)); }
  void advance(int passes) override { kernel().run(passes); }
  void check(int passes) override { kernel().expect(kernel().answer(*life_, passes)); }

  std::unique_ptr<timing::Replay> record() override {
    if (!resources_.can_spare(4 * kernel().buffer_bytes())) return nullptr;
    return std::make_unique<BufferReplay>(resources_, kernel(), kernel().answer(*life_, 0));
  }

  void annotate(report::Benchmark& result) override {
    result.detail = tuner_.rejection();
    for (const LifeSetting& setting : life_settings)
      result.settings.emplace(setting.name, kernel().settings().*setting.member);
  }

 private:
  [[nodiscard]] LifeKernel& kernel() const { return tuner_.kernel(); }

  Resources& resources_;
  LifeTuner tuner_;
  std::shared_ptr<reference::Life> life_;
};

}  // namespace

std::unique_ptr<Simulation> compute_life(Resources& resources, Size size) {
  resources.require(spec::rules::compute_shaders);
  return std::make_unique<ComputeLife>(resources, size);
}

}  // namespace glproof::workloads
