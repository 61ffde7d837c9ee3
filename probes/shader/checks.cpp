#include "probes/shader/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/scenes/feedback.hpp"
#include "probes/vocabulary.hpp"
#include "shader/results.hpp"

namespace glproof::probes {
namespace {

Observation unverified(std::string detail, std::optional<double> value = {}) {
  return {.value = value, .detail = std::move(detail), .is_verified = false};
}

Observation drift_between(const reference::Image& values, const reference::Image& exact, const spec::Format& format) {
  double largest = 0, squares = 0;
  std::int64_t count = 0, not_finite = 0;
  for (std::size_t texel = 0; texel < values.texels.size(); ++texel) {
    for (int channel = 0; channel < 4; ++channel) {
      if (format.bits[channel] == 0) continue;
      const double distance = std::abs(values.texels[texel][channel] - exact.texels[texel][channel]);
      ++(std::isfinite(distance) ? count : not_finite);
      largest = std::max(largest, distance);
      squares += distance * distance;
    }
  }
  if (not_finite > 0) return unverified(fmt::format("{} values are infinite or NaN, here or in rgba32f", not_finite));
  if (largest == 0) return unverified("no drift from rgba32f", 0);
  const std::string rounded = fmt::format("{:.3g}", largest);
  const double typical = std::sqrt(squares / static_cast<double>(count));
  return unverified(fmt::format("drifts from rgba32f by {} at most, and {:.2g} RMS", rounded, typical),
                    std::stod(rounded));
}

/// The shader in one context.
class Trial {
 public:
  Trial(Gpu& gpu, const scenes::SceneOptions& options)
      : options_(options), resources_(gpu.driver, gpu.host), source_(scenes::users_source(resources_, options)) {}

  Observation at_best() { return run(best()); }

  Observation under_version(spec::GlslVersion version) {
    const scenes::UserProgram program(resources_.driver(), source_, version);
    return options_.expect.empty() ? unverified("it compiles and links") : run(program);
  }

  Observation in_format(const spec::Format& format) {
    const Image values = finished(best(), format).values();
    const auto unknown = [](const std::exception& why) {
      return unverified(fmt::format("its drift is unknown: {}", why.what()));
    };
    try {
      if (!exact_) exact_ = finished(best(), spec::format("rgba32f")).values();
      return drift_between(values, *exact_, format);
    } catch (const gl::Unsupported& why) {
      return unknown(why);
    } catch (const gl::Unavailable& why) {
      return unknown(why);
    }
  }

 private:
  const scenes::UserProgram& best() {
    return best_ ? *best_ : best_.emplace(scenes::UserProgram::best(resources_.driver(), source_));
  }

  scenes::Feedback finished(const scenes::UserProgram& program, const spec::Format& format) {
    scenes::require_quick_frames(resources_, program, options_, size_);
    scenes::Feedback feedback(resources_, program, options_, format, size_);
    feedback.finish();
    resources_.host().emit(engine::Alive{});  // A check may take two runs.
    gl::throw_on_error("drawing");
    return feedback;
  }

  Observation run(const scenes::UserProgram& program) {
    const spec::Format& format = scenes::main_format(resources_, options_);
    const scenes::Feedback feedback = finished(program, format);
    if (!options_.expect.empty()) scenes::expect_users_picture(resources_, feedback.picture(), options_);
    std::string detail = fmt::format("{} frames of {} in {} under #version {}", options_.frames, size_text(size_),
                                     format.name, program.version());
    if (const auto unset = program.unset_uniforms(options_); !unset.empty()) {
      detail += fmt::format("; no --uniform sets {}", fmt::join(unset, ", "));
    }
    return {.detail = detail, .is_verified = !options_.expect.empty()};
  }

  const scenes::SceneOptions& options_;
  Size size_ = options_.size.value_or(shader::usual_size);
  workloads::Resources resources_;
  shader::Source source_;
  std::optional<scenes::UserProgram> best_;
  std::optional<Image> exact_;
};

}  // namespace

Checks users_shader_checks(const scenes::SceneOptions& options) {
  Checks checks;
  const auto shared = std::make_shared<std::optional<Trial>>();
  // Each is run in every context. What the shader or a format needs and the context lacks makes it unsupported.
  const auto add = [&](std::vector<engine::Id::Axis> axes, const std::function<Observation(Trial&)>& experiment) {
    axes.insert(axes.begin(), {"shader", options.name});
    const auto run = [shared, &options, experiment](Gpu& gpu) {
      return experiment(*shared ? **shared : shared->emplace(gpu, options));
    };
    checks.push_back({.id = {"shader", std::move(axes)}, .promised = rules::always, .run = run});
  };
  add({}, &Trial::at_best);
  for (const spec::GlslVersion version : spec::glsl_versions)
    add({{"topic", "glsl"}, {"version", version.name()}},
        [version](Trial& trial) { return trial.under_version(version); });
  for (const std::string& format : shader::formats_for(options.texture_format))
    add({{"topic", "format"}, {"format", format}},
        [format](Trial& trial) { return trial.in_format(spec::format(format)); });
  return checks;
}

}  // namespace glproof::probes
