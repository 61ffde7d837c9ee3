#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/report/report.hpp"

namespace glproof::collect {

/// What a text turned out to be.
struct Validation {
  std::vector<std::string> faults;  ///< Each with its place and cause. Empty for a valid report.
  report::Report report;
  std::string compact;  ///< A valid report as it is stored, with any fields that this release does not know.
};

/// Stricter than reading: a report must also make sense, such as having no speed for a run that was wrong.
Validation validate(std::string_view text);

}  // namespace glproof::collect
