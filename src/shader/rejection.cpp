// Compilers' logs. Drivers disagree on what #line means, so the numbers are put right afterwards.
#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "core/base/text.hpp"
#include "shader/source.hpp"

namespace glproof::shader {
namespace {

constexpr std::string_view rejected = "rejected under #version ", place = "line ";

}  // namespace

std::string Source::rejection(std::string_view log, const spec::GlslVersion& version) const {
  // Mesa writes "0:12(5): error: ", NVIDIA "0(12) : error ", and most others "ERROR: 0:12: ".
  static const std::regex located(R"(([A-Za-z]+: )?0[:(](\d{1,9})(\(\d+)?\)? ?: ?(.*))");
  const auto before = std::ranges::count(prelude(version), '\n'), own = std::ranges::count(code_, '\n');
  std::string text = fmt::format("{}{}:", rejected, directive(version));
  std::istringstream lines{std::string(log)};
  for (std::string line; std::getline(lines, line);) {
    line = without_trailing_space(start_of(line, 500));
    if (std::smatch parts; std::regex_match(line, parts, located)) {
      const auto number = std::stol(parts[2]) - before;
      const std::string message = parts[1].str() + parts[4].str();
      line = number < 1 ? message : fmt::format("{}{}: {}", place, std::min<std::int64_t>(number, own), message);
    }
    if (!line.empty()) text += '\n' + line;
  }
  return text;
}

bool is_rejection(std::string_view detail) { return detail.starts_with(rejected); }

std::vector<std::string> rejection_lines(std::string_view detail, const std::string& file) {
  std::vector<std::string> lines;
  std::istringstream text{std::string(detail)};
  for (std::string line; std::getline(text, line);) {
    lines.push_back(printable(line.starts_with(place) ? fmt::format("{}:{}", file, line.substr(place.size()))
                                                      : fmt::format("{}: {}", file, line)));
  }
  return lines;
}

}  // namespace glproof::shader
