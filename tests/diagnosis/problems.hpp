#pragma once

#include <gmock/gmock.h>

#include "analysis/diagnosis/diagnosis.hpp"
#include "probes/catalog/catalog.hpp"
#include "support/support.hpp"

namespace glproof::diagnosis {

using report::Status;
using testing::ElementsAre;
using testing::HasSubstr;

inline std::vector<std::string> titles_of(const report::Report& report) {
  std::vector<std::string> titles;
  for (const Problem& problem : diagnose(report).problems) titles.push_back(problem.title);
  return titles;
}

/// A whole run of this release in which everything passes.
inline report::Report sound_report(const std::vector<Api>& apis = {Api::gles}) {
  report::Report report{.source = "glproof", .selection = report::Selection{.checks = true}};
  for (const Api api : apis) {
    report::Context& context = report.contexts.emplace_back(report::Context{.api = api});
    for (const engine::Check& check : catalog::checks()) context.checks[check.name()] = {};
  }
  return report;
}

}  // namespace glproof::diagnosis
