#include <algorithm>

#include "bench/workloads/life.hpp"
#include "bench/workloads/life_kernel.hpp"
#include "bench/workloads/pass_limit.hpp"
#include "bench/workloads/stopwatch.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::workloads {
namespace {

class ComputeLife : public Simulation {
 public:
  ComputeLife(Resources& resources, Size size)
      : resources_(resources),
        size_(size),
        untried_(starting_points(resources.driver().description().software, resources.pins())) {
    // If no settings suit, the first ones say why.
    const LifeSettings first = untried_.front();
    if (!set_up_next()) kernel_ = std::make_unique<LifeKernel>(resources, size, first);
    life_ = resources.life(size);
  }

  [[nodiscard]] Traits traits() const override {
    return {std::max(1, life_->horizon() / generations()), 2 * kernel_->buffer_bytes() / generations(), generations()};
  }

  /// Times each starting point, then the winner with shorter and longer strips.
  void tune() override {
    constexpr double time_allowed = 3;
    // Other settings may be many times slower than the first, and must still be far from a watchdog's patience.
    constexpr double longest_safe_pass = 0.1;
    const bool rows_are_free = !resources_.pins().contains("rows");
    if (untried_.empty() && !rows_are_free) return;
    const Stopwatch watch;
    best_ = {kernel_->settings(), time_generation()};
    if (best_.seconds * generations() > longest_safe_pass) return;
    while (watch.seconds() < time_allowed && set_up_next()) try_kernel();
    if (!kernel_ || kernel_->settings() != best_.settings) set_up(best_.settings);
    if (rows_are_free) choose_rows();
  }

  void reset() override { kernel_->load(answer(0)); }
  void advance(int passes) override { kernel_->run(passes); }
  void check(int passes) override { kernel_->expect(answer(passes * generations())); }

  void annotate(report::Benchmark& result) override {
    for (const LifeSetting& setting : life_settings)
      result.settings.emplace(setting.name, kernel_->settings().*setting.member);
  }

 private:
  [[nodiscard]] int generations() const { return kernel_->settings().generations; }

  [[nodiscard]] reference::QuadGrid answer(int generation) const {
    return {life_->at(generation), kernel_->layout(), generation};
  }

  void set_up(const LifeSettings& settings) {
    kernel_.reset();  // There may be room for only one pair of buffers.
    kernel_ = std::make_unique<LifeKernel>(resources_, size_, settings);
  }

  /// Moves on to the next starting point that suits the device and the size, if there is one.
  bool set_up_next() {
    while (!untried_.empty()) {
      const LifeSettings next = untried_.front();
      untried_.erase(untried_.begin());
      try {
        set_up(next);
        return true;
      } catch (const report::EarlyVerdict&) {
        continue;
      } catch (const gl::Declined&) {
        continue;  // A small GPU may have too few registers for it.
      }
    }
    return false;
  }

  /// The speed does not depend on the cells, so the buffers need no seed.
  double time_generation() {
    return quickest_pass([this](int passes) { kernel_->run(passes); }) / generations();
  }

  void try_kernel() {
    constexpr double clear_gain = 0.98;
    const double seconds = time_generation();
    if (seconds < best_.seconds * clear_gain) best_ = {kernel_->settings(), seconds};
  }

  /// Short strips repeat more work, and long ones leave cores idle.
  void choose_rows() {
    const int start = std::min(best_.settings.rows, size_.height);
    for (int rows = std::max(start / 8, 4); rows <= std::min(start * 4, size_.height); rows *= 2) {
      kernel_->set_rows(rows);
      if (rows != start) try_kernel();
    }
    kernel_->set_rows(best_.settings.rows);
  }

  Resources& resources_;
  Size size_;
  std::vector<LifeSettings> untried_;
  std::unique_ptr<LifeKernel> kernel_;
  std::shared_ptr<reference::Life> life_;
  struct {
    LifeSettings settings;
    double seconds = 0;
  } best_;
};

}  // namespace

std::unique_ptr<Simulation> compute_life(Resources& resources, Size size) {
  resources.require(spec::rules::compute_shaders);
  return std::make_unique<ComputeLife>(resources, size);
}

}  // namespace glproof::workloads
