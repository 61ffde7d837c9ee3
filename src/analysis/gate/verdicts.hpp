#pragma once

#include <cstddef>
#include <set>

#include "analysis/gate/comparison.hpp"
#include "analysis/gate/runs.hpp"

namespace glproof::gate {

/// Judges the statuses of checks and benchmarks, and keeps track of which known failures it met.
class VerdictJudge {
 public:
  explicit VerdictJudge(const Policy& policy) : policy_(policy) {}

  /// Adds the findings and the count of verdicts to `section`.
  void judge(const Runs& base, const Runs& candidate, Section& section);

  /// The lines of the known-failures file that have excused nothing so far.
  [[nodiscard]] std::vector<std::size_t> unused_lines() const;

 private:
  bool is_known(Api api, const std::string& name, std::string_view outcome);

  const Policy& policy_;
  std::set<std::size_t> used_lines_;
};

}  // namespace glproof::gate
