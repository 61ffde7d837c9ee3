#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "core/report/report.hpp"

namespace glproof::report {

/// Ends a check or a benchmark with a verdict other than `pass`.
struct EarlyVerdict : std::runtime_error {
  explicit EarlyVerdict(Verdict reason) : std::runtime_error(reason.detail), verdict(std::move(reason)) {}

  static EarlyVerdict unsupported(const std::string& why) { return EarlyVerdict({Status::unsupported, why}); }
  static EarlyVerdict skipped(const std::string& why) { return EarlyVerdict({Status::skipped, why}); }

  /// `what` is a place in the state, such as "cell 3, 4".
  static EarlyVerdict wrong(const std::string& what, const std::string& expected, const std::string& observed) {
    return EarlyVerdict({Status::broken, what + " should be " + expected + " but is " + observed, expected, observed});
  }

  Verdict verdict;
};

}  // namespace glproof::report
