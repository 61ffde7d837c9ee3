#include "site/folder/history_part.hpp"

#include <nlohmann/json.hpp>

#include "analysis/history/render.hpp"
#include "core/report/json.hpp"
#include "site/parts.hpp"

namespace glproof::site {

std::string history_part(std::span<const report::Report> runs) {
  using nlohmann::json;
  json lines = json::array();
  for (const history::Series& series : history::series_of(runs)) {
    if (series.points.size() + series.failed_since.size() < 2) continue;
    json line{{"name", series.key.benchmark},
              {"api", name_of(series.key.api)},
              {"cpu", series.key.identity.cpu},
              {"firstDriver", series.key.identity.driver_name()},
              {"version", series.key.workload_version.value_or(0)},
              {"canBeJudged", series.can_be_judged()},
              {"failedSince", series.failed_since},
              {"steps", json::array()}};
    for (const history::Point& point : series.points) {
      line["reports"].push_back(point.report);
      line["speeds"].push_back(rounded(point.items_per_second));
    }
    for (const stats::Step& step : series.steps) {
      line["steps"].push_back({{"index", step.index},
                               {"before", step.before},
                               {"after", step.after},
                               {"words", history::describe(step)},
                               {"range", range_of(series, step)},
                               {"also", other_changes(series, step, runs)}});
    }
    lines.push_back(std::move(line));
  }
  return report::dump_json(lines);
}

}  // namespace glproof::site
