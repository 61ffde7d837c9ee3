#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/report/report.hpp"
#include "engine/check/check.hpp"

namespace glproof::diagnosis {

/// From the mildest to the worst.
enum class Symptom { wrong, refused, hang, crash };

/// One failed result. It points into its report.
struct Fault {
  const report::Context* context;
  std::string name;
  const report::Verdict* verdict;
  const engine::Check* check;  ///< Null for a benchmark, a user's file, or a check that this release lacks.
  engine::Id id;               ///< The check's, or else one of a family in labels.hpp.
  std::optional<bool> workaround_cures;
  bool is_consequence = false;  ///< Something that it builds on failed too.

  [[nodiscard]] Symptom symptom() const;
  [[nodiscard]] bool is_known_fault() const { return check != nullptr && check->known_fault; }
};

/// Faults with one cause. Those that are no mere consequence come first, and there is at least one.
using Cause = std::vector<Fault>;

std::vector<Fault> faults_in(const report::Context& context);

/// Nothing if the context has no result of that check.
std::optional<report::Status> status_of(const report::Context& context, std::string_view check);

inline bool passes(const report::Context& context, std::string_view check) {
  return status_of(context, check) == report::Status::pass;
}

/// What `value_of` gives for the faults that are no consequence: each value once, in order, and no empty one.
std::vector<std::string> among_roots(const Cause& cause, const auto& value_of) {
  std::vector<std::string> values;
  for (const Fault& fault : cause) {
    if (fault.is_consequence) break;
    std::string value(value_of(fault));
    if (!value.empty() && std::ranges::count(values, value) == 0) values.push_back(std::move(value));
  }
  return values;
}

/// In the order of the enum.
std::vector<Api> apis_of(const Cause& cause);

}  // namespace glproof::diagnosis
