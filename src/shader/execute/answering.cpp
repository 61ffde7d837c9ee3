#include "shader/execute/answering.hpp"

#include <algorithm>
#include <utility>

#include "shader/execute/cpu_run.hpp"
#include "shader/execute/spread.hpp"
#include "shader/execute/surfaces.hpp"

namespace glproof::shader {
namespace {

constexpr unsigned usual_gpus = 12;

/// Of the exact run of a frame. All the runs together then take about a second.
constexpr double most_steps = 6e6;

/// A third of them have 16 bits for mediump. Reversed edges in smoothstep are common and usually work, so their pixels
/// are judged until a driver differs.
Variation variation_for(const Sites& sites, unsigned seed, bool is_thorough) {
  Variation variation{{}, seed};
  for (int site = 0; site < sites.count(); ++site) {
    const Cause cause = sites[site].cause;
    variation.is_free.push_back(is_narrow(cause)
                                    ? seed / 4 % 3 == 2
                                    : cause != Cause::loop && (is_thorough || cause != Cause::crossed_smoothstep));
  }
  return variation;
}

/// In an order whose every start is spread over the whole.
std::vector<glm::ivec2> scattered_tiles(Size size) {
  std::vector<glm::ivec2> tiles = tiles_of(size);
  const Liberty fixed(0);
  std::ranges::sort(tiles, {}, [&](glm::ivec2 tile) { return fixed.dice(tile.y * size.width + tile.x); });
  return tiles;
}

std::vector<std::uint32_t> places_in(std::span<const glm::ivec2> tiles, Size size) {
  std::vector<std::uint32_t> places;
  for (const glm::ivec2 tile : tiles) {
    for (int lane = 0; lane < lane_count; ++lane) {
      const glm::ivec2 pixel = tile + pixel_of(lane);
      if (pixel.x < size.width && pixel.y < size.height) places.push_back(pixel.y * size.width + pixel.x);
    }
  }
  std::ranges::sort(places);
  return places;
}

/// What a question asks to be drawn.
class Subject {
 public:
  Subject(const Executor& executor, const Question& question) : question_(question) {
    const Pipeline& pipeline = executor.pipeline;
    if (!question.draw) buffers = {pipeline.shown};
    for (const Output& output : question.draw ? pipeline.passes[question.draw->pass].outputs : std::vector<Output>())
      buffers.push_back(output.buffer);
    size = size_of(pipeline.buffers[buffers[0]], question.whole);
    tiles = scattered_tiles(size);
    tiles.resize(std::clamp<std::size_t>(question.most_pixels / lane_count, 1, tiles.size()));
    results.resize(buffers.size());
    if (question.draw) prepare_draw(executor, *question.draw);
  }

  void run_on(CpuRun& run) {
    if (!question_.draw) {
      results[0] = run.result_of(question_.clock);
      return;
    }
    std::vector<Pixels*> targets;
    for (Pixels& result : results) targets.push_back(&result);
    run.draw(question_.draw->pass, question_.clock.at(question_.draw->frame), state_, tiles, targets);
  }

  std::vector<int> buffers;
  Size size;
  std::vector<glm::ivec2> tiles;
  std::vector<Pixels> results;

 private:
  void prepare_draw(const Executor& executor, const Question::Draw& draw) {
    for (const spec::Format* format : executor.formats)
      state_.push_back(
          {texture_as_read(draw.newer[state_.size()], *format), texture_as_read(draw.older[state_.size()], *format)});
    for (std::size_t i = 0; i < buffers.size(); ++i) results[i] = state_[buffers[i]].older.levels[0].pixels;

    constexpr std::size_t fewest_tiles = 16;
    const std::vector<glm::ivec2> all = tiles;
    tiles.resize(std::min(all.size(), fewest_tiles));
    CpuRun trial(executor);
    run_on(trial);
    const double share = most_steps / static_cast<double>(trial.tally().steps * std::ssize(executor.passes) + 1);
    tiles.assign(all.begin(),
                 all.begin() + static_cast<int>(std::min<double>(std::max(share, 1.0) * fewest_tiles, all.size())));
  }

  const Question& question_;
  State state_;
};

}  // namespace

const Executor& CpuOracle::executor_for(const Pipeline& pipeline, const Question& question) {
  if (compiled_.empty() || versions_ != question.versions) {
    compiled_ = compile_passes(pipeline, compiler_, question.versions);
    versions_ = question.versions;
    executor_.reset();
  }
  if (!executor_ || formats_ != question.formats || executor_->whole != question.whole) {
    formats_ = question.formats;
    executor_.emplace(pipeline, compiled_, formats_, question.whole, share_out_);
  }
  return *executor_;
}

std::optional<Answer> CpuOracle::answer(const Pipeline& pipeline, const Question& question) {
  const Executor& executor = executor_for(pipeline, question);
  Subject subject(executor, question);
  CpuRun exact(executor);
  subject.run_on(exact);
  std::vector<Spread> spreads;
  for (const Pixels& result : subject.results) spreads.emplace_back(result, places_in(subject.tiles, subject.size));

  Answer answer;
  for (unsigned seed = 0; seed < (question.is_thorough ? 4 : 1) * usual_gpus; ++seed) {
    CpuRun run(executor, variation_for(executor.sites, seed, question.is_thorough), exact.tally(), true);
    subject.run_on(run);
    for (std::size_t i = 0; i < spreads.size(); ++i) spreads[i].add(subject.results[i]);
    answer.meets_undefined |= !run.tally().undefined_sites.empty();
    on_progress_();
  }
  for (const int buffer : subject.buffers)
    answer.buffers.push_back(
        spreads[answer.buffers.size()].bounds(buffer, *executor.formats[buffer], question.tolerance));
  return answer;
}

}  // namespace glproof::shader
