#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "analysis/query/answer.hpp"
#include "analysis/query/identity.hpp"
#include "analysis/query/requirements.hpp"

namespace glproof::query {

struct LimitFilter {
  std::string name;
  Bounds bounds;
};

/// Reads "GL_MAX_TEXTURE_SIZE>=4096"; also >, <=, <, =, or the name alone for any value. Throws InputError.
LimitFilter parse_limit_filter(const std::string& text);

/// A context matches if it passes every filter. An empty filter passes everything.
struct Search {
  std::vector<std::string> features;  ///< Checks, benchmarks or extensions. A glob needs one match.
  std::vector<Answer> statuses;       ///< What each feature must be: by default `pass` or `claimed`.
  std::vector<LimitFilter> limits;
  std::vector<Api> apis;
  std::string vendor, gpu;  ///< Parts of the names, in any letter case.
  bool hardware_only = false, verified_only = false;
};

struct Match {
  std::filesystem::path file;
  Identity identity;
  Api api;
  std::string renderer, version, model, source;
  const report::ByName<Answer>* features;  ///< One of Found::answer_sets.
  report::ByName<double> limits;
};

struct Found {
  std::size_t total = 0, matched = 0;            ///< Reports.
  std::size_t gpus_total = 0, gpus_matched = 0;  ///< Distinct GPUs.
  std::vector<Match> contexts;
  std::set<report::ByName<Answer>> answer_sets;  ///< Shared, as a glob gives most devices the same long list.
  std::vector<std::string> warnings;
};

/// Throws InputError for a bad report, and for a misspelt check or limit.
Found search_reports(const Search& search, std::span<const std::filesystem::path> files);

/// Equal answers from one GPU share a line.
std::string as_text(const Found& found);
std::string as_json(const Found& found);
/// A row for each context and feature.
std::string as_csv(const Found& found);

}  // namespace glproof::query
