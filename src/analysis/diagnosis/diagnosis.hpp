#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/diagnosis/problem.hpp"

namespace glproof::diagnosis {

enum class Standing {
  sound,       ///< Everything was checked, and nothing failed.
  incomplete,  ///< Nothing failed, but not everything was looked at.
  claims,      ///< An import: nothing was drawn.
  problems,
  unusable  ///< The basics fail in some API.
};

constexpr std::array<std::string_view, 5> names_of(Standing /*tag*/) {
  return {"sound", "incomplete", "claims", "problems", "unusable"};
}

/// What a report means. It points into the report, which must outlive it.
struct Diagnosis {
  Standing standing = Standing::incomplete;
  std::string answer;                ///< One short sentence.
  std::string action;                ///< What someone who is no expert can do about it.
  std::vector<std::string> caveats;  ///< What the report did not look at.
  std::vector<Problem> problems;
  std::size_t passed = 0, failed = 0;  ///< Checks and benchmarks, in all APIs.
};

Diagnosis diagnose(const report::Report& report);

}  // namespace glproof::diagnosis
