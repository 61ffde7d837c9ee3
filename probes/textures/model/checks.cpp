#include "probes/textures/model/checks.hpp"

#include <fmt/format.h>

namespace glproof::probes::textures {
namespace {

engine::Experiment from_the_start(std::function<void(Gpu&)> work) {
  return [work = std::move(work)](Gpu& gpu) {
    restart_patterns();
    work(gpu);
    return Observation{};
  };
}

}  // namespace

Offer with_target(const Rule& rule, const char* format) {
  const spec::Support& support = spec::format(format).support;
  return {rule & support.target, rule & support.may_target};
}

// Before 3.0, a driver may call any particular set of attachments unsupported.
Offer with_depth(const Rule& rule, const char* format) {
  const spec::Format& depth = spec::format(format);
  const Rule is_known = depth.is_float()      ? depth.support.target
                        : depth.has_stencil() ? rules::fbo & rules::packed_depth_stencil
                                              : rules::fbo;
  return {rule & (gl(3, 0) | es(3, 0)), rule & is_known};
}

Check check(engine::Id id, engine::Wording wording, const Offer& offer, std::function<void(Gpu&)> experiment) {
  return {.id = std::move(id),
          .wording = std::move(wording),
          .promised = offer.promised,
          .optional = offer.optional,
          .run = from_the_start(std::move(experiment))};
}

Checks for_each_target(const char* family, std::initializer_list<TargetOperation> operations) {
  Checks checks;
  for (const Target& target : targets()) {
    for (const TargetOperation& operation : operations) {
      if (operation.suits != nullptr && !operation.suits(target)) continue;
      const auto about_it = [&](const std::string& text) { return fmt::format(fmt::runtime(text), target.title); };
      const auto& [what, remedy, affects] = operation.wording;
      checks.push_back(check({family, {{"target", target.name}, {"operation", operation.name}}},
                             {about_it(what), about_it(remedy), about_it(affects)}, operation.offer(target),
                             [&target, experiment = operation.experiment](Gpu& gpu) { experiment(gpu, target); }));
    }
  }
  return checks;
}

Checks known_faults(std::initializer_list<KnownFault> faults) {
  Checks checks;
  for (const KnownFault& fault : faults) {
    const auto done = [&](Way way) { return [way, experiment = fault.experiment](Gpu& gpu) { experiment(gpu, way); }; };
    checks.push_back(check({"fault", {{"name", fault.name}}}, fault.wording, fault.offer, done(Way::direct)));
    checks.back().known_fault = {fault.hardware, fault.source, from_the_start(done(Way::workaround))};
  }
  return checks;
}

void in_case(const std::string& name, const std::function<void()>& work) try {
  work();
  gl::throw_on_error("the last calls");
} catch (const gl::Declined&) {
  throw;
} catch (const gl::Wrong& wrong) {
  throw wrong.within(name);
}

}  // namespace glproof::probes::textures
