#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/rule.hpp"
#include "engine/check/id.hpp"

namespace glproof::engine {

class Gpu;

struct Wording {
  std::string what;     ///< What the check does.
  std::string remedy;   ///< What an application can do where it fails.
  std::string affects;  ///< What goes wrong in an application where it fails.
};

struct Traits {
  bool runs_alone = false;        ///< No other check may share the machine with it.
  bool depends_on_clock = false;  ///< A busy machine can change its verdict, so no gate fails on it.
};

/// What an experiment has to add to "the pixels were right".
struct Observation {
  std::optional<double> value;
  std::string detail;
  std::string tex_image;
  bool is_verified = true;  ///< False if it ran, but there was no answer to hold it to.
  // See report::Check.
  std::vector<std::string> warnings;
  std::optional<double> picture_drift;
};

/// It returns if all was right, and otherwise throws one of the exceptions of engine/gl/errors.hpp. The judge decides
/// what that means.
using Experiment = std::function<Observation(Gpu&)>;

/// A fault that applications have met on some drivers, and that a check provokes in its own shape of code.
struct KnownFault {
  std::string hardware;   ///< Where it was seen.
  std::string source;     ///< Who recorded it, and under what name.
  Experiment workaround;  ///< The same work, done as the remedy says. Absent if there is no way round.
};

/// All that there is to a check. Only `run` needs a driver.
struct Check {
  Id id;
  Wording wording;
  spec::Rule promised;
  spec::Rule optional;  ///< Where the driver may decline, but must be right if it does not.
  Traits traits;
  Experiment run;
  /// Whether it is safe to run where it is not on offer, to tell if it works anyway. Absent: never.
  std::function<bool(const spec::Capabilities&)> can_try;
  std::optional<KnownFault> known_fault;

  [[nodiscard]] const std::string& name() const { return id.name(); }

  /// Whether it is promised, or at least optional.
  [[nodiscard]] bool is_offered(const spec::Capabilities& context) const;

  /// Why it is not on offer, such as "needs GL_OES_texture_float_linear".
  [[nodiscard]] std::string why_unsupported(const spec::Capabilities& context) const;
};

using Checks = std::vector<Check>;

/// The checks of several lists, in order.
Checks joined(std::initializer_list<Checks> lists);

/// The checks that the executable glproof-NAME runs.
struct Probe {
  std::string_view name;
  Checks checks;
};

enum class Claim { claimed, unsupported, unknown };

/// What a context's own description says about a check, without drawing anything.
Claim claim(const Check& check, const spec::Capabilities& context);

}  // namespace glproof::engine
