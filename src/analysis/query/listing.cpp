#include "analysis/query/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "core/base/text.hpp"

namespace glproof::query {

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
