#include "engine/harness/probe.hpp"

#include <fmt/format.h>

#include <map>

#include "core/report/early_verdict.hpp"
#include "engine/harness/session.hpp"

namespace glproof::harness {
namespace {

using report::Status;

/// The verdict if the feature is on offer: promised, or left to the driver.
report::Check attempt(const Case& experiment, const gl::Driver& driver, std::optional<Gpu>& gpu, bool is_promised) try {
  if (!gpu) gpu.emplace(Gpu{driver});
  driver.reset_state();
  const Finding finding = experiment.run(*gpu);
  gl::throw_on_error("the check");
  return {{Status::pass, finding.detail}, finding.value, finding.tex_image};
} catch (const report::EarlyVerdict& early) {
  return {early.verdict};
} catch (const Wrong& wrong) {
  return {{Status::broken, wrong.what(), wrong.expected, wrong.observed}};
} catch (const gl::Unavailable& reason) {
  return {{Status::skipped, reason.what()}};
} catch (const gl::Refused& refusal) {
  if (!is_promised && dynamic_cast<const gl::Declined*>(&refusal) != nullptr)
    return {{Status::unsupported, refusal.what()}};
  return {{Status::broken, fmt::format("expected success, observed {}", refusal.what()), "success", refusal.what()}};
}

report::Check judge(const Case& experiment, const gl::Driver& driver, std::optional<Gpu>& gpu) {
  const spec::Feature& feature = *spec::find_feature(experiment.name);
  const bool is_promised = driver.has(feature.promised);
  if (is_promised || driver.has(feature.optional)) return attempt(experiment, driver, gpu, is_promised);
  std::string detail = why_unsupported(feature, driver.capabilities());
  if (experiment.can_try && experiment.can_try(driver) &&
      attempt(experiment, driver, gpu, false).status == Status::pass) {
    detail += "; works anyway";
  }
  return {{Status::unsupported, detail}};
}

}  // namespace

int run_probe(int argc, char** argv, spec::Probe probe, const std::vector<Case>& cases) {
  const protocol::ChildOptions options = protocol::parse_child_options(
      argc, argv, fmt::format("glproof's {} checks. Prints one JSON line an event.", name_of(probe)));
  std::map<std::string_view, const Case*> by_name;
  for (const Case& experiment : cases) by_name[experiment.name] = &experiment;
  std::vector<std::string> names;
  for (const spec::Feature& feature : spec::catalog()) {
    if (feature.probe == probe && options.work.selects(feature.name)) names.push_back(feature.name);
  }
  return run_sessions(options, gl::Purpose::checking, claim_standard_output(), [&](Session& session) {
    std::optional<Gpu> gpu;
    for (const std::string& name : session.plan(names))
      session.finish(name, judge(*by_name.at(name), session.driver(), gpu));
  });
}

}  // namespace glproof::harness
