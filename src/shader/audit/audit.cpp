#include "shader/audit/audit.hpp"

#include <algorithm>
#include <tuple>

#include "shader/audit/experiments.hpp"

namespace glproof::shader {
namespace {

/// The imagined GPUs that each question is put to.
constexpr unsigned seeds = 4;

// Shares of the pixels. An undefined value is a mistake wherever it shows, but every edge moves with rounding.
constexpr double undefined_hazard = 0.002, inexact_hazard = 0.05, inexact_note = 0.01;

constexpr int most_inexact_findings = 4;

class Auditor {
 public:
  Auditor(const Executor& executor, const Clock& clock)
      : executor_(executor),
        experiments_(executor, clock),
        order_(executor.sites_in_order()),
        unstable_(experiments_.none()) {}

  Audit run() {
    find_undefined();
    // An error matters only before the line that amplifies it, so the last line whose error shows is that one.
    std::reverse(order_.begin(), order_.end());
    find_inexact(sites_where(is_inexact), seeds);
    // What a narrow number has lost stays lost, so here it is the first.
    std::reverse(order_.begin(), order_.end());
    find_inexact(sites_where(is_narrow), 2);
    std::ranges::stable_sort(findings_, {},
                             [](const Finding& each) { return std::tuple(each.place.file, each.place.line); });
    return {std::move(findings_), 1 - share_of(unstable_), experiments_.exact()};
  }

 private:
  /// Each once.
  std::vector<int> sites_where(bool (*is_wanted)(Cause)) const {
    std::vector<int> sites;
    std::vector<bool> is_listed(executor_.sites.count());
    for (const int site : order_) {
      if (is_wanted(executor_.sites[site].cause) && !is_listed[site]) sites.push_back(site);
      is_listed[site] = true;
    }
    return sites;
  }

  void find_undefined() {
    std::vector<int> sites = sites_where(is_undefined);
    // The last seed gives zeros, which are as harmless as the exact run's values, so this meets the same sites.
    experiments_.changed_by(sites, seeds - 1);
    std::erase_if(sites, [&](int site) { return !experiments_.has_met(site); });
    narrow_down(sites);
  }

  /// By halves, since most undefined values never arrive.
  void narrow_down(std::span<const int> sites) {
    if (sites.size() > 2) {
      bool shows = false;
      for (unsigned seed = 0; seed < seeds && !shows; ++seed)
        shows = share_of(experiments_.changed_by(sites, seed)) > 0;
      if (!shows) return;
    }
    if (sites.size() > 1) {
      narrow_down(sites.first(sites.size() / 2));
      narrow_down(sites.subspan(sites.size() / 2));
      return;
    }
    const Marks changed = experiments_.changed_on_any(sites, seeds);
    if (share_of(changed) == 0) return;
    const bool usually_works = executor_.sites[sites[0]].cause == Cause::crossed_smoothstep;
    if (!usually_works) include(unstable_, changed);
    add(sites[0], changed, !usually_works && share_of(changed) >= undefined_hazard);
  }

  /// Blames the end of the shortest start of `sites` that explains half of what is left, until little is.
  void find_inexact(std::vector<int> sites, unsigned seed_count) {
    Marks explained = experiments_.none();
    for (int found = 0; found < most_inexact_findings; ++found) {
      Marks left = experiments_.none();
      std::pair<double, unsigned> worst;
      for (unsigned seed = 0; seed < seed_count; ++seed) {
        const Marks changed = without(experiments_.changed_by(sites, seed), explained);
        worst = std::max(worst, {share_of(changed), seed});
        include(left, changed);
      }
      include(unstable_, left);
      const bool is_hazard = worst.first >= inexact_hazard;
      if (worst.first < (found == 0 ? inexact_note : inexact_hazard)) return;

      std::size_t low = 1, high = sites.size();
      while (low < high) {
        const std::size_t middle = (low + high) / 2;
        const Marks changed = without(experiments_.changed_by(std::span(sites).first(middle), worst.second), explained);
        if (share_of(changed) >= worst.first / 2) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      const Marks changed = experiments_.changed_on_any(std::span(sites).first(high), seed_count);
      add(most_telling(sites, sites[high - 1]), without(changed, explained), is_hazard);
      include(explained, changed);
      if (share_of(without(left, explained)) < inexact_hazard) return;
    }
  }

  /// Where a line has a sine, its error is far larger than that of the rounding beside it.
  [[nodiscard]] int most_telling(const std::vector<int>& sites, int blamed) const {
    const auto sine = std::ranges::find_if(sites, [&](int site) {
      return executor_.sites[site].cause == Cause::trigonometry &&
             executor_.sites[site].place == executor_.sites[blamed].place;
    });
    return sine == sites.end() ? blamed : *sine;
  }

  /// One line has one finding for each thing that is wrong with it.
  void add(int site, const Marks& pixels, bool is_hazard) {
    Finding finding = finding_at(executor_.sites[site]);
    if (finding.place.file < 0) finding.place = {0, 1};
    finding.is_accepted =
        is_accepted_in(executor_.pipeline.files[finding.place.file].text, finding.place.line, finding.kind);
    finding.severity = is_hazard && !finding.is_accepted ? Severity::hazard : Severity::note;
    finding.pixels = pixels;
    const auto twin = std::ranges::find_if(findings_, [&](const Finding& other) {
      return other.place == finding.place && other.message == finding.message;
    });
    twin == findings_.end() ? findings_.push_back(std::move(finding)) : include(twin->pixels, pixels);
  }

  const Executor& executor_;
  Experiments experiments_;
  std::vector<int> order_;
  Marks unstable_;
  std::vector<Finding> findings_;
};

}  // namespace

Audit audit(const Executor& executor, const Clock& clock) { return Auditor(executor, clock).run(); }

Size size_to_audit(const Pipeline& pipeline, const std::vector<CompiledPass>& compiled, const Clock& clock, Size usual,
                   const ShareOut& share_out) {
  // A step takes a few nanoseconds, and an audit is some dozens of runs. Moving a tile in and out counts as steps too.
  constexpr double most_steps = 12e6, steps_around_tile = 500;
  constexpr Size trial_size{32, 32};
  const Executor trial(pipeline, compiled, reference_formats(pipeline), trial_size, share_out);
  CpuRun run(trial);
  run.result_of({1, clock.at(clock.frames - 1).time, clock.pointer});
  double steps_a_pixel = static_cast<double>(run.tally().steps) / static_cast<double>(trial_size.area());
  for (const Pass& pass : pipeline.passes) steps_a_pixel += pass.repeat * steps_around_tile / lane_count;
  if (has_memory(pipeline)) steps_a_pixel *= clock.frames;
  Size size = usual;
  while (steps_a_pixel * static_cast<double>(size.area()) > most_steps && size.area() >= 4 * trial_size.area())
    size = {(size.width + 1) / 2, (size.height + 1) / 2};
  return size;
}

reference::Bitmap picture_of(const Audit& audit, const Pipeline& pipeline) {
  const Pixels& result = audit.outcome.buffers[pipeline.shown];
  return reference::generate(result.size, [&](int x, int y) {
    const std::size_t pixel = static_cast<std::size_t>(y) * result.size.width + x;
    const auto is_marked = [&](Severity severity) {
      return std::ranges::any_of(audit.findings,
                                 [&](const Finding& each) { return each.severity == severity && each.pixels[pixel]; });
    };
    const reference::Color color = result.shown_at(pixel);
    const double grey = (color.r + color.g + color.b) / 9;
    const glm::dvec3 mark = is_marked(Severity::hazard) ? glm::dvec3(1, 0, 0)
                            : is_marked(Severity::note) ? glm::dvec3(1, 1, 0)
                                                        : glm::dvec3(0);
    return reference::to_bytes(grey + mark * (2.0 / 3));
  });
}

}  // namespace glproof::shader
