#pragma once

#include <string>
#include <vector>

#include "analysis/query/coverage.hpp"

namespace glproof::query {

/// Whether one device runs an application, for the person who holds it.
struct DeviceAnswer {
  Outcome outcome;
  std::string sentence;
  std::vector<std::string> lines;  ///< The fallbacks that it takes, or what it lacks.
};

/// Throws InputError for a misspelt check or limit.
DeviceAnswer answer_for(const Requirements& requirements, const report::Report& report);

}  // namespace glproof::query
