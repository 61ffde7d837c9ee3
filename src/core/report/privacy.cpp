#include "core/report/privacy.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/report/driver_variables.hpp"

namespace glproof::report {
namespace {

constexpr std::string_view separators = "/\\";

bool starts_path(std::string_view text) {
  const auto is_separator = [&](std::size_t i) { return i < text.size() && separators.find(text[i]) != text.npos; };
  if (text.starts_with("~/") || (text.starts_with("..") && is_separator(2))) return true;
  if (text.size() > 2 && std::isalpha(static_cast<unsigned char>(text[0])) != 0 && text[1] == ':')
    return is_separator(2);
  return is_separator(0) && text.size() > 1 && std::string_view(" *=").find(text[1]) == text.npos;
}

/// A folder's name may hold spaces, so everything from the first path to the last separator goes.
std::string line_without_folders(std::string_view line) {
  const std::size_t last = line.find_last_of(separators);
  for (std::size_t i = 0; last != line.npos && i < last; ++i) {
    const bool starts_word = i == 0 || std::string_view(" \t\"'`(<[=:,").find(line[i - 1]) != line.npos;
    if (starts_word && starts_path(line.substr(i))) {
      return std::string(line.substr(0, i)).append(hidden_path).append(line.substr(last));
    }
  }
  return std::string(line);
}

void remove_folders(Verdict& verdict) {
  for (std::string* text : {&verdict.detail, &verdict.expected, &verdict.observed}) *text = without_folders(*text);
  for (std::string& message : verdict.debug_messages) message = without_folders(message);
  for (LogLine& line : verdict.log) line.message = without_folders(line.message);
}

/// A word of a command, such as `--texture=sky=/home/me/sky.png`, with only the last part of its path.
std::string word_without_folders(const std::string& word) {
  const std::size_t last = word.find_last_of(separators);
  if (last == word.npos || word.starts_with("--define=")) return word;
  const std::size_t option = word.starts_with("--") ? word.find('=') + 1 : 0;
  const std::size_t path = word.starts_with("--texture=") ? word.find('=', option) + 1 : option;
  return word.substr(0, path) + (word.starts_with("--include-dir=") ? std::string(hidden_path) : word.substr(last + 1));
}

/// Another flag could hold a path, an address or a password.
bool chooses_driver(std::string_view flag) {
  constexpr std::array starts{"--use-angle=", "--use-gl=", "--use-cmd-decoder=", "--ignore-gpu-blocklist",
                              "--disable-gpu"};
  return std::ranges::any_of(starts, [&](const char* start) { return flag.starts_with(start); }) &&
         flag.find_first_of(separators) == flag.npos;
}

}  // namespace

std::string without_folders(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    result += line_without_folders(line);
    text.remove_prefix(line.size());
  }
  return result;
}

Report without_paths(Report report) {
  for (Context& context : report.contexts) {
    for (auto& [name, check] : context.checks) remove_folders(check);
    for (auto& [name, benchmark] : context.benchmarks) remove_folders(benchmark);
  }
  for (auto& [api, reason] : report.missing_contexts) reason = without_folders(reason);
  if (!report.selection) return report;
  std::erase_if(report.selection->browser_flags, [](const std::string& flag) { return !chooses_driver(flag); });
  if (!report.selection->egl_library.empty()) report.selection->egl_library = hidden_path;
  for (std::string& word : report.selection->shader) word = word_without_folders(word);
  for (auto& [name, value] : report.selection->environment) {
    const DriverVariable* variable = find_driver_variable(name);
    if (variable == nullptr || variable->holds_paths()) value = hidden_path;
  }
  return report;
}

}  // namespace glproof::report
