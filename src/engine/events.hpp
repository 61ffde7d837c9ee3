#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/report/report.hpp"

// What a run tells whoever watches it, in this order.
namespace glproof::engine {

/// How many values --device takes. Those from `devices` on are other ways to reach a driver, to try if no device works.
struct DeviceCount {
  int devices, fallbacks;
};

/// The run is in a browser.
struct Browser {
  std::string name;  ///< With its major version.
};

/// An API could not be had.
struct Missing {
  Api api;
  std::string reason;
};

/// The results that follow, in order. So the first without a result is the one that crashed or hung.
struct Plan {
  std::vector<std::string> names;
};

template <class Result>
struct Named {
  std::string name;
  Result result;
};

/// A long benchmark is making progress; the time-out starts again.
struct Alive {};

/// glproof itself could not go on. This says nothing about the driver, and no more events follow.
struct Failure {
  std::string message;
  bool is_bad_input;  ///< The cause is one of the user's files, and not a fault in glproof.
};

using Event = std::variant<DeviceCount, Browser, Missing, report::Context, Plan, Named<report::Check>,
                           Named<report::Benchmark>, Alive, Failure>;

}  // namespace glproof::engine
