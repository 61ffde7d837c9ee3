#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/spec/catalog.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/painter.hpp"
#include "engine/gl/sampler.hpp"
#include "engine/harness/expect.hpp"

namespace glproof::harness {

/// What the checks of one context share, so that a shader is compiled once.
struct Gpu {
  const gl::Driver& driver;
  gl::Painter painter{driver};
  gl::Sampler sampler{driver};
};

/// What a check has to add to "the pixels were right".
struct Finding {
  std::optional<double> value;
  std::string detail;
  std::string tex_image;
};

/// The experiment for one entry of spec::catalog. It returns if all was right, and otherwise throws Wrong,
/// gl::Refused, gl::Declined, gl::Unavailable or report::EarlyVerdict. What that means for the verdict follows from
/// what is promised.
struct Case {
  std::string name;
  std::function<Finding(Gpu&)> run;
  /// Whether it is safe to run where it is not promised, to tell if it works anyway. Absent: never.
  std::function<bool(const gl::Driver&)> can_try;
};

/// The `main` of a probe.
int run_probe(int argc, char** argv, spec::Probe probe, const std::vector<Case>& cases);

}  // namespace glproof::harness
