#include "shader/audit/experiments.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace glproof::shader {
namespace {

bool is_read(const Pipeline& pipeline, int buffer) {
  return std::ranges::any_of(pipeline.passes, [&](const Pass& pass) {
    return std::ranges::count(pass.inputs, Source{Source::Kind::buffer, buffer}, &Input::source) > 0;
  });
}

}  // namespace

double share_of(const Marks& marks) {
  return static_cast<double>(std::count(marks.begin(), marks.end(), true)) / static_cast<double>(marks.size());
}

void include(Marks& marks, const Marks& more) {
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = marks[i] || more[i];
}

Marks without(Marks marks, const Marks& others) {
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = marks[i] && !others[i];
  return marks;
}

Experiments::Experiments(const Executor& executor, const Clock& clock)
    : executor_(executor), clock_(clock), is_picture_(!is_read(executor.pipeline, executor.pipeline.shown)) {
  CpuRun run(executor);
  outcome_ = run.outcome_of(clock);
  exact_ = outcome_.buffers[executor.pipeline.shown];
  exact_tally_ = run.tally();
}

/// A picture is clamped, as on a screen. In a buffer that a pass reads, every number counts.
bool Experiments::differs_visibly(const Pixels& result, std::size_t pixel) const {
  const std::size_t bytes = exact_.bytes_each();
  if (std::memcmp(&result.data[pixel * bytes], &exact_.data[pixel * bytes], bytes) == 0) return false;
  if (exact_.is_integer()) return true;
  const reference::Color right = is_picture_ ? exact_.shown_at(pixel) : exact_.at(pixel);
  const reference::Color seen = is_picture_ ? result.shown_at(pixel) : result.at(pixel);
  for (int i = 0; i < (executor_.pipeline.shows_alpha ? 4 : 3); ++i) {
    if (std::isnan(seen[i]) != std::isnan(right[i]) ||
        std::abs(seen[i] - right[i]) > visible_change * std::max(1.0, std::abs(right[i])))
      return true;
  }
  return false;
}

Marks Experiments::changed_by(std::span<const int> sites, unsigned seed) {
  Marks changed = none();
  if (sites.empty()) return changed;
  Variation variation{std::vector<bool>(executor_.sites.count()), seed};
  for (const int site : sites) variation.is_free[site] = true;
  CpuRun run(executor_, variation, exact_tally_, false);
  const Pixels result = run.result_of(clock_);
  met_.insert(run.tally().undefined_sites.begin(), run.tally().undefined_sites.end());
  for (std::size_t pixel = 0; pixel < changed.size(); ++pixel) changed[pixel] = differs_visibly(result, pixel);
  return changed;
}

Marks Experiments::changed_on_any(std::span<const int> sites, unsigned seeds) {
  Marks changed = none();
  for (unsigned seed = 0; seed < seeds; ++seed) include(changed, changed_by(sites, seed));
  return changed;
}

}  // namespace glproof::shader
