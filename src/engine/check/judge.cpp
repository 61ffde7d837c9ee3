#include "engine/check/judge.hpp"

#include "engine/check/gpu.hpp"
#include "engine/gl/rejected.hpp"
#include "engine/gl/state.hpp"

namespace glproof::engine {
namespace {

using report::Status;

report::Verdict broken(const gl::Wrong& wrong, Host& host) {
  report::Verdict verdict{Status::broken, wrong.what(), wrong.expected, wrong.observed};
  if (const auto& pictures = wrong.pictures) {
    verdict.images = {host.png_in_base64(pictures->expected), host.png_in_base64(pictures->observed),
                      host.png_in_base64(pictures->difference)};
  }
  return verdict;
}

template <class Result>
Result outcome_of(const std::function<Result()>& work, Gpu& gpu) try {
  gl::reset_state(gpu.driver);
  Result result = work();
  gl::throw_on_error("the last calls");
  return result;
} catch (const gl::Wrong& wrong) {
  return {broken(wrong, gpu.host)};
} catch (const gl::Rejected& reason) {
  return {{.status = Status::unsupported, .detail = reason.what(), .log = reason.log}};
} catch (const gl::Unsupported& reason) {
  return {{Status::unsupported, reason.what()}};
} catch (const gl::Unavailable& reason) {
  return {{Status::skipped, reason.what()}};
}

template <class Result>
Result verdict_on(const std::function<Result()>& work, Gpu& gpu) {
  Result result = outcome_of(work, gpu);
  if (gpu.driver.is_lost()) result = {{Status::crash, std::string(lost_context)}};
  std::vector<std::string> messages = gpu.driver.take_messages();
  if (is_fault(result.status)) result.debug_messages = std::move(messages);
  return result;
}

bool is_cured_by(const Experiment& workaround, Gpu& gpu) {
  const auto work = [&]() -> report::Check {
    return {{workaround(gpu).is_verified ? Status::pass : Status::unverified}};
  };
  return verdict_on<report::Check>(work, gpu).status == Status::pass;
}

}  // namespace

report::Check judge(const Check& check, Gpu& gpu) {
  const spec::Capabilities& context = gpu.driver.capabilities();
  const auto experiment = [&]() -> report::Check {
    const Observation seen = unless_declined(check.promised.holds(context), [&] { return check.run(gpu); });
    report::Check result{
        {seen.is_verified ? Status::pass : Status::unverified, seen.detail}, seen.value, seen.tex_image};
    result.warnings = seen.warnings;
    result.picture_drift = seen.picture_drift;
    return result;
  };
  if (check.is_offered(context)) {
    report::Check result = verdict_on<report::Check>(experiment, gpu);
    if (result.status == Status::broken && check.known_fault && check.known_fault->workaround) {
      result.workaround_cures = is_cured_by(check.known_fault->workaround, gpu);
    }
    return result;
  }

  report::Check unsupported{{Status::unsupported, check.why_unsupported(context)}};
  // WebGL refuses all that it does not offer, and trying has killed browsers' GPU processes.
  if (is_web(context.api) || !check.can_try || !check.can_try(context)) return unsupported;
  report::Check anyway = verdict_on<report::Check>(experiment, gpu);
  if (anyway.status == Status::crash) return anyway;
  if (anyway.status == Status::pass) unsupported.detail += "; works anyway";
  return unsupported;
}

report::Benchmark judge(const std::function<report::Benchmark()>& measure, Gpu& gpu) {
  return verdict_on(measure, gpu);
}

}  // namespace glproof::engine
