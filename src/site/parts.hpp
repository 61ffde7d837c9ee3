#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "core/report/report.hpp"

// The parts of the site's data that need no pooling. web/data.d.ts gives their form.
namespace glproof::site {

/// Four significant digits: more than any timing has, and a third of the text.
double rounded(double value);

/// What each check of the catalog does, what promises it, and the remedy.
nlohmann::json catalog_part();

/// A bit for each Api in which a driver could list that extension.
unsigned apis_with_extension(std::string_view name);

/// The evidence, benchmarks and advice that only a report's own page shows, as JSON. Empty if it has no results.
std::string detail_part(const report::Report& report);

}  // namespace glproof::site
