#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "analysis/fleet/filter.hpp"
#include "analysis/identity/identity.hpp"
#include "analysis/query/answer.hpp"
#include "analysis/query/dates.hpp"
#include "analysis/query/requirements.hpp"
#include "analysis/store/reader.hpp"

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
  Filter filter;  ///< Its dates and labels also narrow the totals.
  bool verified_only = false;
};

/// A feature's name, and what a context says of it.
using Feature = std::pair<std::string, Answer>;
using Features = std::vector<const Feature*>;

struct Match {
  std::filesystem::path file;
  identity::Identity identity;
  Api api;
  std::string renderer, version, model, source;
  const Features* features;  ///< One of Found::feature_lists.
  report::ByName<double> limits;
};

struct Found {
  std::size_t total = 0, matched = 0;            ///< Reports.
  std::size_t gpus_total = 0, gpus_matched = 0;  ///< Distinct GPUs.
  Dates dates;                                   ///< Of the total.
  std::vector<Match> contexts;
  std::set<Feature> features;
  std::set<Features> feature_lists;  ///< Shared, as a glob gives most devices the same long list.
  std::vector<std::string> warnings;
};

/// Throws InputError for a bad report, and for a misspelt check or limit.
Found search_reports(const Search& search, const report::Reader& reader);

/// Equal answers from one GPU share a line.
std::string as_text(const Found& found);

// These print as they go, since a glob over a large store gives millions of values.
void print_json(const Found& found);
/// A row for each context and feature.
void print_csv(const Found& found);

}  // namespace glproof::query
