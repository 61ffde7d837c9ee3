#pragma once

#include <functional>
#include <string_view>

#include "core/report/report.hpp"
#include "engine/check/check.hpp"
#include "engine/gl/errors.hpp"

// The only place where what a driver did becomes a verdict. All work starts from the known GL state. A fault comes
// with the driver's debug messages, and a lost context makes any outcome a `crash`. An exception that is not one of
// engine/gl/errors.hpp passes through.
namespace glproof::engine {

/// The detail of that `crash`.
inline constexpr std::string_view lost_context = "the context was lost, or ran out of memory";

/// Runs a check's experiment if it is on offer, and then the workaround of a known fault that it shows.
report::Check judge(const Check& check, Gpu& gpu);

/// Runs a benchmark.
report::Benchmark judge(const std::function<report::Benchmark()>& measure, Gpu& gpu);

/// The one rule for a refusal: it is a fault if the work was promised, and otherwise makes the work unsupported.
template <class Work>
auto unless_declined(bool is_promised, const Work& work) try {
  return work();
} catch (const gl::Declined& refusal) {
  if (is_promised) throw;
  throw gl::Unsupported(refusal.observed);
}

}  // namespace glproof::engine
