#include "engine/check/judge.hpp"

#include <fmt/format.h>

#include "core/report/early_verdict.hpp"
#include "engine/check/gpu.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/state.hpp"

namespace glproof::engine {
namespace {

using report::Status;

/// The verdict if the check is on offer: promised, or left to the driver.
report::Check attempt(const Check& check, Gpu& gpu, bool is_promised) try {
  gl::reset_state(gpu.driver);
  const Observation observation = check.run(gpu);
  gl::throw_on_error("the check");
  return {{Status::pass, observation.detail}, observation.value, observation.tex_image};
} catch (const report::EarlyVerdict& early) {
  return {early.verdict};
} catch (const gl::Wrong& wrong) {
  return {{Status::broken, wrong.what(), wrong.expected, wrong.observed}};
} catch (const gl::Unavailable& reason) {
  return {{Status::skipped, reason.what()}};
} catch (const gl::Refused& refusal) {
  if (!is_promised && dynamic_cast<const gl::Declined*>(&refusal) != nullptr)
    return {{Status::unsupported, refusal.what()}};
  return {{Status::broken, fmt::format("expected success, observed {}", refusal.what()), "success", refusal.what()}};
}

}  // namespace

report::Check judge(const Check& check, Gpu& gpu) {
  const spec::Capabilities& context = gpu.driver.capabilities();
  if (check.is_offered(context)) return attempt(check, gpu, check.promised.holds(context));
  std::string detail = check.why_unsupported(context);
  if (check.can_try && check.can_try(context) && attempt(check, gpu, false).status == Status::pass) {
    detail += "; works anyway";
  }
  return {{Status::unsupported, detail}};
}

}  // namespace glproof::engine
