#include "probes/case/checks.hpp"

#include "cases/run/run.hpp"
#include "core/report/users_case.hpp"
#include "engine/check/judge.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

Observation run_file(const std::string& file, Gpu& gpu) {
  cases::Case given = cases::read_case(gpu.host.read_text(file), file);
  for (cases::Stage& stage : given.stages) stage.source = gl::for_this_context(gpu.driver, stage.source);
  // shader_runner runs such a case in the core profile alone. Many name an older GLSL than their extension needs, which
  // Mesa lets pass there and rightly refuses here.
  const cases::Requirements& asked = given.requirements;
  const bool may_decline =
      has_fixed_function(gpu.driver.api()) && asked.suits_core_profile() && !asked.extensions.empty();
  return engine::unless_declined(!may_decline, [&] { return cases::run_case(given, gpu.driver); });
}

}  // namespace

Checks users_case_checks(std::span<const cases::UsersCase> files) {
  Checks checks;
  for (const auto& [name, file] : files) {
    checks.push_back({.id = {report::users_case_family, {{"name", name}}},
                      .promised = rules::shaders,
                      .run = std::bind_front(run_file, file)});
  }
  return checks;
}

}  // namespace glproof::probes
