#include "bench/pipeline/benchmarks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "bench/pipeline/expected.hpp"
#include "bench/pipeline/run.hpp"
#include "bench/pipeline/verifier.hpp"

namespace glproof::pipeline {
namespace {

/// The replay of a shader that has no answer, and need not even repeat itself.
class Restart : public timing::Replay {
 public:
  explicit Restart(workloads::Simulation& simulation) : simulation_(simulation) { simulation.reset(); }

  void next_leg() override { simulation_.reset(); }
  void check() override {}

 private:
  workloads::Simulation& simulation_;
};

/// What is timed: the whole frame or one pass, in the pipeline's own formats or in one other.
struct Subject {
  std::optional<int> pass;
  std::string format;
};

/// Held to --expect where that says what should come of it: whole frames, at that size and in its own formats.
/// Otherwise it is held to the CPU's answer.
class TimedShader : public workloads::Simulation {
 public:
  TimedShader(workloads::Resources& resources, const scenes::SceneOptions& options, const Subject& subject, Size size)
      : setting_(resources, options), pass_(subject.pass) {
    // The suite's own trials cannot shrink a buffer of fixed size.
    if (!shader::is_one_draw(setting_.model)) require_quick_frames(setting_, size);
    const Programs& programs = setting_.programs();
    const shader::Formats own = setting_.own_formats(size);
    const shader::Formats formats = subject.format.empty() ? own : shader::Formats{subject.format};
    is_expected_ = setting_.model.expected && options.size == size && formats == own && !pass_;
    run_ = std::make_unique<Run>(setting_, programs, formats, size);
    // A pass alone then reads what the first frames left, and not zeros.
    if (pass_) run_->finish(std::max(0, options.frames - 4));
  }

  [[nodiscard]] Traits traits() const override {
    double bytes = 0;
    for (int pass = 0; pass < std::ssize(setting_.model.passes); ++pass)
      bytes += pass_.value_or(pass) == pass ? run_->bytes_moved_by(pass) : 0;
    return {is_expected_ ? setting_.options.frames : 1024, bytes};
  }

  void reset() override {
    if (!pass_) run_->reset();
  }

  void advance(int passes) override {
    if (!pass_) return run_->advance(passes);
    for (; passes > 0; --passes) run_->draw_alone(*pass_, setting_.model.passes[*pass_].repeat);
  }

  /// The expected image is of the last frame, so this goes on to it, and then comes back by the same way.
  void check(int passes) override {
    if (!is_expected_) return check_on_cpu(passes);
    run_->finish();
    is_verified_ = expect_result(setting_, run_->shown().read()).is_whole;
    if (passes == setting_.options.frames) return;
    run_->reset();
    run_->advance(passes);
  }

  std::unique_ptr<timing::Replay> record() override {
    if (!is_expected_ && (pass_ || !is_verified_)) return std::make_unique<Restart>(*this);
    return is_expected_ || must_repeat_ ? run_->record() : nullptr;
  }

  void annotate(report::Benchmark& result) override {
    if (!is_verified_) result.status = report::Status::unverified;
  }

 private:
  /// Draws the last timed frame again, so that the CPU can judge its draws. What was timed must have ended the same.
  void check_on_cpu(int passes) {
    if (is_beyond_cpu_ || passes == 0) return;
    constexpr int most_pixels = 1 << 12;
    Verifier verifier(setting_, setting_.programs(), *run_, most_pixels);
    bool repeats = true;
    if (pass_) {
      verifier.judge_draw(*pass_);
    } else {
      const shader::Pixels timed = run_->shown().read();
      run_->restart_at(passes - 1);
      verifier.judge_frame();
      const shader::Pixels judged = run_->shown().read();
      repeats = timed.data == judged.data;
      if (!repeats && verifier.is_verified() && !verifier.meets_undefined()) {
        run_->restart_at(passes);
        if (run_->shown().read().data == judged.data)
          throw gl::Wrong("the timed frames", "what two other runs of them drew", "another picture");
      }
    }
    is_verified_ = repeats && verifier.is_verified();
    is_beyond_cpu_ = !is_verified_;
    must_repeat_ = !verifier.meets_undefined();
  }

  Setting setting_;
  std::optional<int> pass_;
  std::unique_ptr<Run> run_;
  bool is_expected_ = false, is_verified_ = false, is_beyond_cpu_ = false, must_repeat_ = false;
};

}  // namespace

workloads::Workload shader_workload(const scenes::SceneOptions& options) {
  const shader::Pipeline& model = *options.pipeline;
  workloads::Workload workload{"shader", 2};
  const auto add = [&](const std::string& name, const Subject& subject, workloads::Defaults sizes, int first_side) {
    const auto set_up = [options, subject](workloads::Resources& resources, Size size) {
      return std::make_unique<TimedShader>(resources, options, subject, size);
    };
    if (options.size && !sizes.anywhere.empty()) sizes = {{*options.size}};
    workload.variants.push_back({.name = name, .set_up = set_up, .defaults = sizes, .first_side = first_side});
  };
  const Size full_hd{1920, 1080};
  if (!shader::is_one_draw(model)) {
    const workloads::Defaults sizes{.anywhere = {shader::usual_size}, .on_hardware = {full_hd}};
    const int whole = std::numeric_limits<int>::max();
    add(shader::frame_variant(options.name, options.texture_format), {}, sizes, whole);
    for (int pass = 0; pass < std::ssize(model.passes); ++pass)
      add(shader::pass_variant(options.name, model.passes[pass]), {pass}, sizes, whole);
    return workload;
  }
  std::vector<shader::FormatTrial> trials = shader::format_trials(model, options.texture_format);
  const std::string& own = model.buffers[0].format;
  if (!own.empty() && std::ranges::count(trials, own, &shader::FormatTrial::format) == 0) trials.push_back({own});
  const bool is_integer = model.buffers[0].numbers != shader::Numbers::floats;
  const Filter filter = is_integer ? Filter::nearest : options.filter.value_or(Filter::linear);
  for (const auto& [format, buffer] : trials) {
    const bool is_usual = own.empty() ? format == "rgba8" || format == "rgba16f" || format == "rgba32f" : format == own;
    add(fmt::format("{}/{}/{}", options.name, format, name_of(filter)), {.format = format},
        {is_usual ? std::vector{shader::usual_size, workloads::usual_size, full_hd} : std::vector<Size>()},
        shader::first_side);
  }
  return workload;
}

}  // namespace glproof::pipeline
