#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "report/report.hpp"

namespace glproof::workloads {

/// Ends a benchmark with a verdict other than `pass`.
struct NoSpeed : std::runtime_error {
  explicit NoSpeed(report::Verdict reason) : std::runtime_error(reason.detail), verdict(std::move(reason)) {}

  static NoSpeed unsupported(const std::string& why) { return NoSpeed({report::Status::unsupported, why}); }
  static NoSpeed skipped(const std::string& why) { return NoSpeed({report::Status::skipped, why}); }

  /// `what` is a place in the state, such as "cell 3, 4".
  static NoSpeed wrong(const std::string& what, const std::string& expected, const std::string& observed) {
    return NoSpeed(
        {report::Status::broken, what + " should be " + expected + " but is " + observed, expected, observed});
  }

  report::Verdict verdict;
};

}  // namespace glproof::workloads
