#include "probes/shader/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "bench/pipeline/expected.hpp"
#include "bench/pipeline/run.hpp"
#include "bench/pipeline/verifier.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

using pipeline::Run;

/// The shader in one context.
class Trial {
 public:
  Trial(Gpu& gpu, const scenes::SceneOptions& options)
      : resources_(gpu.driver, gpu.host), setting_(resources_, options) {}

  Observation at_best() { return run(setting_.programs()); }

  Observation under_version(spec::GlslVersion version) {
    const pipeline::Programs programs(resources_.driver(), setting_.model, version);
    return setting_.model.expected ? run(programs)
                                   : Observation{.detail = "it compiles and links", .is_verified = false};
  }

  Observation in_format(const shader::FormatTrial& trial) {
    const shader::Formats widest = shader::widest_formats(setting_.model);
    // The others stay in 32 bits where the context can, so that the drift is this trial's alone.
    const std::string why_not = find_widest(widest);
    shader::Formats formats = widest_ ? widest : setting_.own_formats(size_);
    for (const int buffer : shader::buffers_in(setting_.model, trial)) formats[buffer] = trial.format;
    const shader::Outcome tried = outcome_in(formats);
    if (!widest_) return {.detail = "its drift is unknown: " + why_not, .is_verified = false};
    shader::Drift drift =
        shader::drift_between(setting_.model, trial, tried, *widest_, (setting_.options.tolerance + 0.5) / 255);
    return {.value = drift.largest, .detail = drift.detail, .is_verified = false, .picture_drift = drift.in_picture};
  }

 private:
  /// Returns why there is none, if so.
  std::string find_widest(const shader::Formats& formats) try {
    if (!widest_) widest_ = outcome_in(formats);
    return "";
  } catch (const gl::Unsupported& why) {
    return why.what();
  } catch (const gl::Unavailable& why) {
    return why.what();
  }

  void require_quick_frames() {
    try {
      if (!is_quick_ && too_slow_.empty()) pipeline::require_quick_frames(setting_, size_);
    } catch (const gl::Unavailable& why) {
      too_slow_ = why.what();
    }
    if (!too_slow_.empty()) throw gl::Unavailable(too_slow_);
    is_quick_ = true;
  }

  shader::Outcome outcome_in(const shader::Formats& formats) {
    require_quick_frames();
    Run run(setting_, setting_.programs(), formats, size_);
    run.skip_what_is_forgotten();
    shader::Outcome outcome = run.outcome(Run::Keep::every_buffer);
    resources_.host().emit(engine::Alive{});  // A check may take two runs.
    return outcome;
  }

  Observation run(const pipeline::Programs& programs) {
    const shader::Pipeline& model = setting_.model;
    require_quick_frames();
    Run run(setting_, programs, setting_.own_formats(size_), size_);
    const shader::Outcome outcome = run.outcome(Run::Keep::result);
    const std::set<std::string> formats(outcome.formats.begin(), outcome.formats.end());
    Observation seen{.detail = fmt::format("{} frames of {} in {} under #version {}", setting_.options.frames,
                                           size_text(size_), fmt::join(formats, ", "), programs.versions()),
                     .is_verified = false,
                     .warnings = shader::warnings_about(model, outcome)};
    if (!outcome.unset_uniforms.empty())
      seen.detail += fmt::format("; no --uniform sets {}", fmt::join(outcome.unset_uniforms, ", "));
    const auto is_made_up = [](const shader::Image& image) {
      return image.stand_in != shader::StandIn::none && image.stand_in < shader::StandIn::nothing;
    };
    if (std::ranges::any_of(model.images, is_made_up)) seen.detail += "; with generated stand-ins for its images";
    if (!model.expected) {
      resources_.host().emit(engine::Alive{});
      pipeline::Verifier verifier(setting_, programs, run, shader::usual_size.area());
      verifier.judge_run();
      seen.is_verified = verifier.is_verified();
      seen.detail += "; " + verifier.remark();
      return seen;
    }
    const pipeline::Match match = pipeline::expect_result(setting_, outcome.buffers[model.shown]);
    seen.is_verified = match.is_whole;
    if (!match.remark.empty()) seen.detail += "; " + match.remark;
    return seen;
  }

  workloads::Resources resources_;
  pipeline::Setting setting_;
  Size size_ = setting_.options.size.value_or(shader::usual_size);
  bool is_quick_ = false;
  std::string too_slow_;  ///< Finding that out takes seconds, so it is done once.
  std::optional<shader::Outcome> widest_;
};

}  // namespace

engine::Id users_version_id(const std::string& name, const spec::GlslVersion& version) {
  return {"shader", {{"shader", name}, {"topic", "glsl"}, {"version", version.name()}}};
}

engine::Id users_format_id(const scenes::SceneOptions& options, const shader::FormatTrial& trial) {
  if (!trial.buffer) return {"shader", {{"shader", options.name}, {"topic", "format"}, {"format", trial.format}}};
  const std::string& buffer = options.pipeline->buffers[*trial.buffer].name;
  return {"shader", {{"shader", options.name}, {"topic", "buffer"}, {"buffer", buffer}, {"format", trial.format}}};
}

Checks users_shader_checks(const scenes::SceneOptions& options) {
  Checks checks;
  const auto shared = std::make_shared<std::optional<Trial>>();
  // Each is run in every context. What the shader or a format needs and the context lacks makes it unsupported.
  const auto add = [&](const engine::Id& id, const std::function<Observation(Trial&)>& experiment) {
    const auto run = [shared, &options, experiment](Gpu& gpu) {
      return experiment(*shared ? **shared : shared->emplace(gpu, options));
    };
    checks.push_back({.id = id, .promised = rules::always, .run = run});
  };
  add({"shader", std::vector<engine::Id::Axis>{{"shader", options.name}}}, &Trial::at_best);
  for (const spec::GlslVersion version : spec::glsl_versions)
    add(users_version_id(options.name, version), [version](Trial& trial) { return trial.under_version(version); });
  for (const shader::FormatTrial& each : shader::format_trials(*options.pipeline, options.texture_format))
    add(users_format_id(options, each), [each](Trial& trial) { return trial.in_format(each); });
  return checks;
}

}  // namespace glproof::probes
