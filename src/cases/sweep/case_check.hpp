#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/check/check.hpp"

namespace glproof::cases {

/// A check that can be written out as a case.
struct CaseCheck {
  engine::Check check;
  /// The text of a file for shader_runner, in a context where the check is on offer. It needs no driver.
  std::function<std::string(const spec::Capabilities&)> file;
};

using CaseChecks = std::vector<CaseCheck>;

inline engine::Checks checks_in(const CaseChecks& list) {
  engine::Checks checks;
  for (const CaseCheck& each : list) checks.push_back(each.check);
  return checks;
}

}  // namespace glproof::cases
