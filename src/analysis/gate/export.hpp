#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "core/report/report.hpp"

namespace glproof::gate {

enum class ExportFormat { github_action_benchmark, bencher, known_failures };

constexpr std::array<std::string_view, 3> names_of(ExportFormat /*tag*/) {
  return {"github-action-benchmark", "bencher", "known-failures"};
}

/// The speeds, or the faults, of repeated runs. Throws InputError if speeds are asked for and there is none.
std::string export_runs(std::span<const report::Report> reports, ExportFormat format);

}  // namespace glproof::gate
