#include "site/columns.hpp"

#include <limits>

namespace glproof::site {

Columns distinct_columns(const std::vector<std::string>& rows, std::size_t width, char padding) {
  constexpr std::size_t digits = 10, unused = std::numeric_limits<std::size_t>::max();
  const auto digit_at = [&](const std::string& row, std::size_t place) {
    return place < row.size() ? row[place] : padding;
  };
  Columns columns{.of_place = std::vector<std::size_t>(width, 0)};
  std::size_t count = 1;
  // Each row splits the columns that were equal so far by its digit.
  for (const std::string& row : rows) {
    std::vector<std::size_t> renumbered(count * digits, unused);
    count = 0;
    for (std::size_t place = 0; place < width; ++place) {
      std::size_t& number = renumbered[columns.of_place[place] * digits + (digit_at(row, place) - '0')];
      if (number == unused) number = count++;
      columns.of_place[place] = number;
    }
  }
  for (const std::string& row : rows) {
    std::string& narrow = columns.rows.emplace_back(count, padding);
    for (std::size_t place = 0; place < width; ++place) narrow[columns.of_place[place]] = digit_at(row, place);
  }
  return columns;
}

}  // namespace glproof::site
