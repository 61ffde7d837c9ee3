// The checks of the user's shader.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/scenes/feedback.hpp"
#include "core/report/early_verdict.hpp"
#include "engine/gl/errors.hpp"
#include "engine/harness/session.hpp"
#include "shader/results.hpp"

namespace glproof::probes {
namespace {

using report::Status;

report::Check drift_between(const reference::Image& values, const reference::Image& exact, const spec::Format& format) {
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
  if (not_finite > 0)
    return {{Status::unverified, fmt::format("{} values are infinite or NaN, here or in rgba32f", not_finite)}};
  if (largest == 0) return {{Status::unverified, "no drift from rgba32f"}, 0};
  const std::string rounded = fmt::format("{:.3g}", largest);
  const double typical = std::sqrt(squares / static_cast<double>(count));
  return {{Status::unverified, fmt::format("drifts from rgba32f by {} at most, and {:.2g} RMS", rounded, typical)},
          std::stod(rounded)};
}

/// The shader in one context.
class Trial {
 public:
  Trial(const harness::Session& session, const shader::Source& source)
      : session_(session), source_(source), options_(session.work().scene), resources_(session.driver(), {}) {}

  report::Check judge(const std::string& name) try {
    const std::string last = name.substr(name.rfind('/') + 1);
    if (name == shader::main_check(options_.name)) return run(best());
    if (name.ends_with("/format/" + last)) return in_format(spec::format(last));
    const scenes::UserProgram program(resources_.driver(), source_,
                                      *std::ranges::find(spec::glsl_versions, last, &spec::GlslVersion::name));
    return options_.expect.empty() ? report::Check{{Status::unverified, "it compiles and links"}} : run(program);
  } catch (const report::EarlyVerdict& early) {
    return {early.verdict};
  } catch (const gl::Unavailable& reason) {
    return {{Status::skipped, reason.what()}};
  } catch (const gl::Refused& refusal) {
    return {{Status::broken, refusal.what()}};
  }

 private:
  const scenes::UserProgram& best() {
    return best_ ? *best_ : best_.emplace(scenes::UserProgram::best(resources_.driver(), source_));
  }

  scenes::Feedback finished(const scenes::UserProgram& program, const spec::Format& format) {
    scenes::require_quick_frames(resources_, program, options_, size_);
    scenes::Feedback feedback(resources_, program, options_, format, size_);
    feedback.finish();
    session_.alive();  // A check may take two runs.
    gl::throw_on_error("drawing");
    return feedback;
  }

  report::Check run(const scenes::UserProgram& program) {
    const spec::Format& format = scenes::main_format(resources_, options_);
    const scenes::Feedback feedback = finished(program, format);
    if (!options_.expect.empty()) scenes::expect_users_picture(feedback.picture(), options_);
    std::string detail = fmt::format("{} frames of {} in {} under #version {}", options_.frames, size_text(size_),
                                     format.name, program.version());
    if (const auto unset = program.unset_uniforms(options_); !unset.empty()) {
      detail += fmt::format("; no --uniform sets {}", fmt::join(unset, ", "));
    }
    return {{options_.expect.empty() ? Status::unverified : Status::pass, detail}};
  }

  report::Check in_format(const spec::Format& format) {
    const reference::Image values = finished(best(), format).values();
    try {
      if (!exact_) exact_ = finished(best(), spec::format("rgba32f")).values();
      return drift_between(values, *exact_, format);
    } catch (const report::EarlyVerdict& early) {
      return {{Status::unverified, "its drift is unknown: " + early.verdict.detail}};
    }
  }

  const harness::Session& session_;
  const shader::Source& source_;
  const protocol::SceneOptions& options_;
  Size size_ = options_.size.value_or(shader::usual_size);
  workloads::Resources resources_;
  std::optional<scenes::UserProgram> best_;
  std::optional<reference::Image> exact_;
};

}  // namespace
}  // namespace glproof::probes

int main(int argc, char** argv) {
  using namespace glproof;
  const protocol::ChildOptions options =
      protocol::parse_child_options(argc, argv, "The checks of `glproof shader`. Prints one JSON line an event.");
  const protocol::SceneOptions& scene = options.work.scene;
  std::vector<std::string> names = shader::check_names(scene.name, scene.texture_format);
  std::erase_if(names, [&](const std::string& name) { return !options.work.selects(name); });
  return harness::run_sessions(options, gl::Purpose::checking, harness::claim_standard_output(),
                               [&](harness::Session& session) {
                                 const shader::Source source = shader::Source::load(scene.shader);
                                 probes::Trial trial(session, source);
                                 for (const std::string& name : session.plan(names))
                                   session.finish(name, trial.judge(name));
                               });
}
