#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "analysis/fleet/search.hpp"
#include "analysis/query/listing.hpp"
#include "core/base/table.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"

namespace glproof::query {
namespace {

constexpr std::array match_columns{"file", "source", "vendor", "gpu", "driver", "model", "api", "renderer", "version"};

std::array<std::string, match_columns.size()> match_fields(const Match& match) {
  return {match.file.string(),
          match.source,
          match.identity.gpu.vendor,
          match.identity.gpu.name,
          match.identity.driver_name(),
          match.model,
          std::string(name_of(match.api)),
          match.renderer,
          match.version};
}

std::string findings(const Match& match) {
  constexpr std::size_t most_shown = 4;
  std::vector<std::string> parts;
  for (const Feature* feature : *match.features) {
    if (parts.size() == most_shown) {
      parts.push_back(fmt::format("{} more", match.features->size() - most_shown));
      break;
    }
    parts.push_back(fmt::format("{} {}", feature->first, name_of(feature->second)));
  }
  for (const auto& [name, value] : match.limits) parts.push_back(fmt::format("{} {}", name, value));
  return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace

std::string as_text(const Found& found) {
  std::map<TextRow, std::size_t> counts;
  for (const Match& match : found.contexts) {
    ++counts[{match.identity.gpu.vendor, match.identity.gpu.name, std::string(name_of(match.api)), findings(match)}];
  }
  std::vector<TextRow> rows{{"reports", "vendor", "GPU", "API", ""}};
  for (const auto& [row, count] : counts) rows.push_back({std::to_string(count), row[0], row[1], row[2], row[3]});
  return (counts.empty() ? "" : text_table(rows, 1) + '\n') +
         fmt::format("{} of {} reports ({}), on {} of {} GPUs\nThe reports are {}\n", found.matched, found.total,
                     percentage(found.matched, found.total), found.gpus_matched, found.gpus_total,
                     printable(found.dates.as_text()));
}

void print_json(const Found& found) {
  using nlohmann::json;
  fmt::print(R"({{"total": {}, "matched": {}, "gpus": {{"total": {}, "matched": {}}}, "dates": {}, "contexts": [)",
             found.total, found.matched, found.gpus_total, found.gpus_matched,
             report::dump_json(found.dates.as_json()));
  for (const Match& match : found.contexts) {
    json row{{"features", json::object()}, {"limits", match.limits}};
    const auto fields = match_fields(match);
    for (std::size_t i = 0; i < fields.size(); ++i) row[match_columns[i]] = fields[i];
    for (const Feature* feature : *match.features) row["features"][feature->first] = name_of(feature->second);
    fmt::print("{}\n {}", &match == found.contexts.data() ? "" : ",", report::dump_json(row));
  }
  fmt::print("]}}\n");
}

void print_csv(const Found& found) {
  fmt::print("{},feature,status", fmt::join(match_columns, ","));
  if (!found.contexts.empty()) {
    for (const auto& limit : found.contexts.front().limits) fmt::print(",{}", csv_text(limit.first));
  }
  fmt::print("\n");
  std::unordered_map<const Feature*, std::string> cells;
  for (const Feature& feature : found.features)
    cells[&feature] = fmt::format("{},{}", csv_text(feature.first), name_of(feature.second));
  for (const Match& match : found.contexts) {
    std::string device, limits, rows;
    for (const std::string& field : match_fields(match)) device += csv_text(field) + ',';
    for (const auto& limit : match.limits) limits += fmt::format(",{}", limit.second);
    if (match.features->empty()) rows = fmt::format("{},{}\n", device, limits);
    for (const Feature* feature : *match.features) rows.append(device).append(cells[feature]).append(limits) += '\n';
    fmt::print("{}", rows);
  }
}

}  // namespace glproof::query
