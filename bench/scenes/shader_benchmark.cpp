#include <fmt/format.h>

#include <algorithm>

#include "bench/scenes/benchmarks.hpp"
#include "bench/scenes/feedback.hpp"
#include "shader/results.hpp"

namespace glproof::scenes {
namespace {

/// The replay of a shader that has no answer, and need not even repeat itself.
class Restart : public timing::Replay {
 public:
  explicit Restart(Feedback& feedback) : feedback_(feedback) { feedback.reset(); }

  void next_leg() override { feedback_.reset(); }
  void check() override {}

 private:
  Feedback& feedback_;
};

/// Verified only where --expect says what should come of it: at that size, and in the main format.
class TimedShader : public workloads::Simulation {
 public:
  TimedShader(Resources& resources, const SceneOptions& options, const spec::Format& format, Size size)
      : resources_(resources),
        options_(options),
        is_verified_(!options.expect.empty() && options.size == size && &main_format(resources, options) == &format),
        bytes_(2 * static_cast<double>(size.area()) * workloads::bytes_per_texel(format)),
        program_(UserProgram::best(resources.driver(), users_source(resources, options))),
        feedback_(resources, program_, options, format, size) {}

  [[nodiscard]] Traits traits() const override { return {is_verified_ ? options_.frames : 1024, bytes_}; }

  void reset() override { feedback_.reset(); }
  void advance(int passes) override { feedback_.advance(passes); }

  /// The answer is for the last frame, so this goes on to it, and then comes back by the same way.
  void check(int passes) override {
    if (!is_verified_) return;
    feedback_.finish();
    expect_users_picture(resources_, feedback_.picture(), options_);
    if (passes == options_.frames) return;
    feedback_.reset();
    feedback_.advance(passes);
  }

  std::unique_ptr<timing::Replay> record() override {
    return is_verified_ ? feedback_.record() : std::make_unique<Restart>(feedback_);
  }

  void annotate(report::Benchmark& result) override {
    if (!is_verified_) result.status = report::Status::unverified;
  }

 private:
  Resources& resources_;
  const SceneOptions& options_;
  bool is_verified_;
  double bytes_;
  UserProgram program_;
  Feedback feedback_;
};

}  // namespace

workloads::Workload shader_workload(const SceneOptions& options) {
  const std::vector<Size> sizes =
      options.size ? std::vector{*options.size} : std::vector<Size>{{256, 256}, workloads::usual_size, {1920, 1080}};
  workloads::Workload workload{"shader", 2};
  for (const std::string& format : shader::formats_for(options.texture_format)) {
    const auto set_up = [&options, format](Resources& resources, Size size) {
      return std::make_unique<TimedShader>(resources, options, spec::format(format), size);
    };
    const bool is_usual =
        !options.texture_format.empty() || format == "rgba8" || format == "rgba16f" || format == "rgba32f";
    workload.variants.push_back(
        {.name = fmt::format("{}/{}/{}", options.name, format, name_of(options.filter.value_or(Filter::linear))),
         .set_up = set_up,
         .defaults = {is_usual ? sizes : std::vector<Size>()},
         .first_side = shader::first_side});
  }
  return workload;
}

}  // namespace glproof::scenes
