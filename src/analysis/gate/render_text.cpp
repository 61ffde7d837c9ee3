#include <fmt/format.h>

#include <algorithm>

#include "analysis/gate/render.hpp"
#include "analysis/gate/wording.hpp"
#include "core/base/text.hpp"

namespace glproof::gate {
namespace {

std::string aligned(std::vector<Row> rows) {
  if (rows.size() == 1) return "";
  constexpr std::size_t widest = 60;  // One long cell should not pad every row.
  std::vector<std::size_t> widths(rows.front().size());
  for (Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = printable(row[i]);
      widths[i] = std::max(widths[i], std::min(row[i].size(), widest));
    }
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += fmt::format("  {:{}}", row[i], widths[i]);
    text += without_trailing_space(line) + '\n';
  }
  return text;
}

}  // namespace

std::string as_text(const Comparison& comparison) {
  std::string text;
  for (const Section& section : comparison.sections) {
    text += fmt::format("{}\n{}{}\n", printable(title_of(section)), aligned(table_of(section.findings)),
                        aligned(table_of(section.timings)));
  }
  for (const std::string& remark : remarks_on(comparison)) text += remark + '\n';
  return text + outcome_of(comparison) + '\n';
}

}  // namespace glproof::gate
