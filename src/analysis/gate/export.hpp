#pragma once

#include <array>
#include <string>
#include <string_view>

#include "analysis/gate/runs.hpp"

namespace glproof::gate {

enum class ExportFormat { github_action_benchmark, bencher, bencher_v0, known_failures };

constexpr std::array<std::string_view, 4> names_of(ExportFormat /*tag*/) {
  return {"github-action-benchmark", "bencher", "bencher-v0", "known-failures"};
}

/// The speeds, or the faults, of repeated runs. Throws InputError if speeds are asked for and there is none.
std::string export_runs(const RunSet& runs, ExportFormat format);

}  // namespace glproof::gate
