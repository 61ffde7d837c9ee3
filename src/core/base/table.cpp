#include "core/base/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"

namespace glproof {

std::string text_table(const std::vector<TextRow>& rows, std::size_t numbers) {
  constexpr std::size_t widest_column = 56;  // One long name should not push every row off the screen.
  std::vector<std::size_t> widths(rows.front().size());
  for (const TextRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::clamp(row[i].size(), widths[i], widest_column);
  }
  std::string table;
  for (const TextRow& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += fmt::format(fmt::runtime(i < numbers ? "  {:>{}}" : "  {:<{}}"), printable(row[i]), widths[i]);
    }
    table += without_trailing_space(line) + '\n';
  }
  return table;
}

}  // namespace glproof
