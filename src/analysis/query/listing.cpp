#include "analysis/query/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "analysis/store/parallel.hpp"
#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace glproof::query {

void require_reports(std::span<const std::filesystem::path> files) {
  if (files.empty())
    throw InputError("found no reports (.json files); make some with `glproof run` or `glproof import`");
}

void for_each_report(std::span<const std::filesystem::path> files,
                     const std::function<void(const std::filesystem::path&, const report::Report&)>& visit) {
  require_reports(files);
  auto file = files.begin();
  report::read_in_parallel(files, report::load, [&](const report::Report& report) { visit(*file++, report); });
}

std::string text_table(const std::vector<TextRow>& rows, std::size_t numbers) {
  constexpr std::size_t widest_column = 44;  // One long name should not push every row off the screen.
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
    table += boost::trim_right_copy(line) + '\n';
  }
  return table;
}

std::string percentage(std::size_t part, std::size_t whole) {
  if (part == 0 || part == whole) return part == 0 ? "0%" : "100%";
  return fmt::format("{:.1f}%", std::clamp(100.0 * static_cast<double>(part) / static_cast<double>(whole), 0.1, 99.9));
}

std::string csv_text(const std::string& text) {
  const std::string safe = printable(text);
  const std::size_t first = safe.find_first_not_of(' ');
  const bool is_formula = first != std::string::npos && safe.find_first_of("=+-@") == first;
  return fmt::format("\"{}{}\"", is_formula ? "'" : "", boost::replace_all_copy(safe, "\"", "\"\""));
}

}  // namespace glproof::query
