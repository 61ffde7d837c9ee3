#pragma once

#include <cstdlib>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/gate/ab.hpp"
#include "cli/ab_drivers.hpp"
#include "cli/gate_options.hpp"
#include "cli/run_options.hpp"
#include "host/native/child/child.hpp"

namespace glproof::cli {

/// Set for the processes of each side, so that they end when `ab` does, however that is.
inline constexpr const char* side_of_ab = "GLPROOF_SIDE_OF_AB";

/// Such a process also takes options that only the other side's shader has a use for.
inline bool is_side_of_ab() { return std::getenv(side_of_ab) != nullptr; }

/// What sets a side apart. An empty field takes the value that both share.
struct SideOptions {
  std::vector<std::string> environment, browser_flags;
  std::string program, egl_library, device, shader, browser;
};

struct AbOptions : RunOptions {
  std::map<gate::Side, SideOptions> sides;
  double budget_seconds = 30;
  std::filesystem::path output;
  std::string shader;
  GateOptions gate;
};

/// Runs either side's `glproof bench` or `glproof shader`, numbering the reports from 0000.json in `folder`/base and
/// `folder`/new.
class SideRunner {
 public:
  SideRunner(const AbOptions& options, std::filesystem::path folder);

  report::Report operator()(gate::Side side, const std::optional<gate::PinnedBenchmark>& pinned);

  /// After the runs: each sign that a side did not get the driver that was chosen for it.
  [[nodiscard]] std::vector<std::string> doubts() const {
    return doubts_on_drivers(loaded_.at(gate::Side::base), loaded_.at(gate::Side::candidate));
  }

 private:
  [[nodiscard]] runner::Command command_for(const SideOptions& side, const std::optional<gate::PinnedBenchmark>& pinned,
                                            const std::filesystem::path& file) const;

  const AbOptions& options_;
  std::filesystem::path folder_;
  std::map<gate::Side, int> counts_;
  std::map<gate::Side, LoadedDriver> loaded_;
};

}  // namespace glproof::cli
