#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/report/report.hpp"

// What a probe or the benchmark prints, one JSON line an event, in this order.
namespace glproof::protocol {

/// How many values --device takes. Those from `devices` on are other ways to reach a driver, to try if no device works.
struct DeviceCount {
  int devices, fallbacks;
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

using Event =
    std::variant<DeviceCount, Missing, report::Context, Plan, Named<report::Check>, Named<report::Benchmark>, Alive>;

std::string to_line(const Event& event);

/// Throws InputError for a line that is no event.
Event from_line(std::string_view line);

}  // namespace glproof::protocol
