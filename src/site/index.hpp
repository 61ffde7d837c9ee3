#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/report/report.hpp"
#include "core/spec/capabilities.hpp"
#include "site/pool.hpp"

namespace glproof::site {

/// What a report goes by in addresses, whatever else the site holds. A second with the same id gets a number after it.
std::string id_of(const report::Report& report);

/// What the site loads at once: every status, limit and speed, without the evidence. web/data.d.ts gives its form.
class Index {
 public:
  Index();

  /// Returns the report's name in links, which stays the same when other reports come and go.
  std::string add(const report::Report& report);

  /// `damaged` is how many reports could not be read. `history` is JSON.
  [[nodiscard]] std::string as_json(std::size_t damaged = 0, std::string_view history = "[]") const;

 private:
  std::string new_id(const report::Report& report);
  std::size_t add_context(const report::Report& report, const report::Context& context);
  std::size_t add_answers(const report::Report& report, const report::Context& context);
  std::string claims_of(const spec::Capabilities& capabilities);

  std::map<std::string, std::string> claims_;  ///< Each distinct set of capabilities is judged once.
  std::map<std::string, int> id_counts_;
  Pool results_, extensions_, limits_, answer_sets_;       ///< Plain text.
  Pool extension_sets_, limit_sets_, systems_, contexts_;  ///< JSON.
  std::vector<unsigned> extension_apis_;  ///< For each of `extensions_`, a bit for each Api that listed it.
  std::set<std::size_t> benchmarks_;      ///< Those of `results_` that are not checks.
  std::vector<std::string> reports_;      ///< JSON.
};

}  // namespace glproof::site
