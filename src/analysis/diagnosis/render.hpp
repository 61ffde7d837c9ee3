#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "analysis/diagnosis/diagnosis.hpp"

namespace glproof::diagnosis {

enum class Length {
  screen,    ///< The worst problems, with one result each, and the titles of some more.
  problems,  ///< Every problem, with a few results each.
  results    ///< Every result too.
};

/// Safe for a terminal. `report` is the one that was diagnosed.
std::string as_text(const Diagnosis& diagnosis, const report::Report& report, Length length);

enum class Evidence { with, without };

/// docs/problems.md gives the form. Without evidence, a result is only its `api` and `name`.
nlohmann::json as_json(const Diagnosis& diagnosis, const report::Report& report, Evidence evidence);

}  // namespace glproof::diagnosis
