#pragma once

#include <string>
#include <utility>
#include <vector>

#include "analysis/query/coverage.hpp"

// What the judgements of single reports add up to.
namespace glproof::query {

/// The need that "api" implies.
std::string context_label(const Requirements& requirements);

struct NeedTally {
  std::string label;
  std::size_t excludes = 0, alone = 0, unknown = 0;
};

/// The need that excludes the most reports comes first.
std::vector<NeedTally> tally_needs(const Coverage& coverage);

struct FallbackTally {
  const Need* among;
  std::size_t alternative, reports = 0, may_do_better = 0;
};

std::vector<FallbackTally> tally_fallbacks(const Coverage& coverage);

/// Distinct GPUs in all, and those whose every report meets the requirements.
std::pair<std::size_t, std::size_t> tally_gpus(const Coverage& coverage);

}  // namespace glproof::query
