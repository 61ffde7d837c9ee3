#pragma once

#include <functional>
#include <initializer_list>
#include <string>

#include "probes/textures/model/surface.hpp"
#include "probes/way.hpp"

// What the checks of this probe are declared with.
namespace glproof::probes::textures {

/// Where work is promised, and where the driver may decline it.
struct Offer {
  Offer(Rule always) : promised(std::move(always)) {}
  Offer(Rule promise, Rule option) : promised(std::move(promise)), optional(std::move(option)) {}

  Rule promised, optional;
};

/// For work that needs `rule`, and draws to a texture of a format.
Offer with_target(const Rule& rule, const char* format = "rgba8");

/// For work on a Surface with a renderbuffer of that depth format.
Offer with_depth(const Rule& rule, const char* format);

/// A check whose experiment has nothing to add to "the pixels were right".
Check check(engine::Id id, engine::Wording wording, const Offer& offer, std::function<void(Gpu&)> experiment);

/// One operation, as a check `FAMILY/TARGET/OPERATION` for each target that it suits.
struct TargetOperation {
  const char* name;
  void (*experiment)(Gpu&, const Target&);
  std::function<Offer(const Target&)> offer;
  engine::Wording wording;                 ///< {} stands for the target, as in "a cube map".
  bool (*suits)(const Target&) = nullptr;  ///< By default, all.
};

Checks for_each_target(const char* family, std::initializer_list<TargetOperation> operations);

struct KnownFault {
  const char* name;
  void (*experiment)(Gpu&, Way);
  Offer offer;
  engine::Wording wording;
  const char *hardware, *source;
};

/// The checks `fault/NAME`.
Checks known_faults(std::initializer_list<KnownFault> faults);

/// Runs one case of a sweep, and names it in the evidence if it goes wrong.
void in_case(const std::string& name, const std::function<void()>& work);

}  // namespace glproof::probes::textures
