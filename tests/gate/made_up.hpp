#pragma once

#include <string>
#include <vector>

#include "analysis/gate/comparison.hpp"

// Small reports for the tests to vary.
namespace glproof::test {

using Reports = std::vector<report::Report>;

inline const std::string blend = "format/rgba16f/blend";
inline const std::string life = "life/classic/rgba8/nearest/256x256";

/// A full run on a GPU in which two checks and one benchmark pass.
inline report::Report good_run(double speed = 1e9) {
  report::Context context{.vendor = "Vendor", .renderer = "Card", .version = "4.6 driver 1.0"};
  context.checks = {{blend, {}}, {"timer/elapsed", {}}};
  context.benchmarks[life].items_per_second = speed;
  context.benchmarks[life].workload_version = 1;
  return {.tool = {"glproof", "0.2.0"},
          .created = "2027-01-02T10:00:00Z",
          .selection = report::Selection{.checks = true, .benchmarks = true},
          .contexts = {context}};
}

/// Six runs within 1% of `speed`.
inline Reports good_runs(double speed = 1e9) {
  Reports runs;
  for (const double noise : {1.0, 1.01, 0.99, 1.005, 0.995, 1.002}) runs.push_back(good_run(speed * noise));
  return runs;
}

inline report::Report with_status(report::Status status, const std::string& check = blend) {
  report::Report run = good_run();
  run.contexts[0].checks[check].status = status;
  return run;
}

inline report::Report on_device(const std::string& renderer, bool software = false) {
  report::Report run = good_run();
  run.contexts[0].renderer = renderer;
  run.contexts[0].software = software;
  return run;
}

/// Each finding as "KIND NAME: AFTER", with "!" before one that fails the gate.
inline std::vector<std::string> findings_of(const gate::Comparison& comparison) {
  std::vector<std::string> lines;
  for (const gate::Section& section : comparison.sections) {
    for (const gate::Finding& each : section.findings) {
      lines.push_back((each.fails ? "!" : "") + std::string(name_of(each.kind)) + ' ' + each.name + ": " + each.after);
    }
  }
  return lines;
}

inline gate::Decision decision_on(const Reports& base, const Reports& candidate, const gate::Policy& policy = {}) {
  return gate::compare(base, candidate, policy).decision();
}

inline std::vector<std::string> findings(const Reports& base, const Reports& candidate,
                                         const gate::Policy& policy = {}) {
  return findings_of(gate::compare(base, candidate, policy));
}

}  // namespace glproof::test
