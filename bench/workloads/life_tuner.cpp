#include "bench/workloads/life_tuner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/workloads/pass_limit.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::workloads {

LifeTuner::LifeTuner(Resources& resources, Size size)
    : resources_(resources),
      size_(size),
      untried_(starting_points(resources.driver().description().software, resources.pins())) {
  const LifeSettings first = untried_.front();
  if (!set_up_next()) set_up(first);  // which says why it does not suit
}

void LifeTuner::tune(reference::Life& life) {
  constexpr double time_allowed = 3;
  // Other settings may be many times slower than the first, and must still be far from a watchdog's patience.
  constexpr double longest_safe_pass = 0.1;
  const bool rows_are_free = !resources_.pins().contains("rows");
  if (untried_.empty() && !rows_are_free) return;
  const engine::Stopwatch watch(resources_.host());
  std::vector trials{time_kernel()};
  if (trials[0].seconds * trials[0].settings.generations > longest_safe_pass) return;
  while (watch.seconds() < time_allowed && set_up_next()) trials.push_back(time_kernel());
  const std::optional<Trial> winner = set_up_winner(trials, life);
  if (!winner || !rows_are_free) return;

  // Short strips repeat more work, and long ones leave cores idle.
  trials = {*winner};
  const int start = std::min(winner->settings.rows, size_.height);
  for (int rows = std::max(start / 8, 4); rows <= std::min(start * 4, size_.height); rows *= 2) {
    kernel_->set_rows(rows);
    if (rows != start) trials.push_back(time_kernel());
  }
  set_up_winner(trials, life);
}

void LifeTuner::set_up(const LifeSettings& settings) {
  if (kernel_) kernel_->set_rows(settings.rows);
  if (kernel_ && kernel_->settings() == settings) return;
  kernel_.reset();  // There may be room for only one pair of buffers.
  kernel_ = std::make_unique<LifeKernel>(resources_, size_, settings);
}

/// Moves on to the next starting point that suits the device and the size, if there is one.
bool LifeTuner::set_up_next() {
  while (!untried_.empty()) {
    const LifeSettings next = untried_.front();
    untried_.erase(untried_.begin());
    try {
      set_up(next);
      return true;
    } catch (const gl::Unsupported&) {
      continue;
    } catch (const gl::Unavailable&) {
      continue;
    } catch (const gl::Declined&) {
      continue;  // A small GPU may have too few registers for it.
    }
  }
  return false;
}

/// The speed does not depend on the cells, so the buffers need no seed.
LifeTuner::Trial LifeTuner::time_kernel() {
  // A GPU's clocks fall while it waits for the compiler, and take some time under load to rise again.
  const Batch batch = resources_.driver().description().software ? Batch{} : Batch{0.02, 4096};
  const double seconds = quickest_pass(
      resources_.host(), [this](int passes) { kernel_->run(passes); }, batch);
  return {kernel_->settings(), seconds / kernel_->settings().generations};
}

bool LifeTuner::is_right(reference::Life& life) try {
  constexpr int passes = 2;  // one into each buffer
  if (verified_ == kernel_->settings()) return true;
  kernel_->load(kernel_->answer(life, 0));
  kernel_->run(passes);
  kernel_->expect(kernel_->answer(life, passes));
  verified_ = kernel_->settings();
  return true;
} catch (const gl::Wrong& wrong) {
  if (rejection_.empty())
    rejection_ = fmt::format("left out faster settings ({}), which went wrong at {}", pins_text(kernel_->settings()),
                             wrong.what());
  return false;
}

/// Sets up the fastest that is right, or else the first.
std::optional<LifeTuner::Trial> LifeTuner::set_up_winner(std::vector<Trial> trials, reference::Life& life) {
  constexpr double clear_gain = 0.98;  // Without it the first stays, so that noise changes the settings less often.
  const LifeSettings first = trials.front().settings;
  std::ranges::stable_sort(trials, {}, [&](const Trial& trial) {
    return trial.settings == first ? trial.seconds * clear_gain : trial.seconds;
  });
  for (const Trial& trial : trials) {
    set_up(trial.settings);
    if (is_right(life)) return trial;
  }
  set_up(first);
  return std::nullopt;
}

}  // namespace glproof::workloads
