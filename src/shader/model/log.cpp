#include "shader/model/log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <optional>

#include "core/base/text.hpp"

namespace glproof::shader {
namespace {

struct Located {
  int line;
  std::string message;
};

/// Mesa writes "0:12(5): error: ", NVIDIA "0(12) : error ", and most others "ERROR: 0:12: ".
std::optional<Located> located(const std::string& text) {
  const std::size_t start = text.find_first_of("0123456789"), colon = text.find(':');
  if (start == std::string::npos || (start != 0 && colon + 2 != start)) return std::nullopt;
  for (const char* pattern : {"0:%9d(%*9d) :%n", "0(%9d) :%n", "0:%9d :%n"}) {
    int line = 0, length = 0;
    if (std::sscanf(&text[start], pattern, &line, &length) != 1 || length == 0) continue;
    const std::size_t message = std::min(text.find_first_not_of(' ', start + length), text.size());
    return Located{line, text.substr(0, start) + text.substr(message)};
  }
  return std::nullopt;
}

}  // namespace

std::vector<report::LogLine> read_log(const Pipeline& pipeline, const Code& code, std::string_view text) {
  std::vector<report::LogLine> log;
  while (!text.empty()) {
    const std::string_view whole_line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(whole_line.size() + 1, text.size()));
    const std::string line = without_trailing_space(start_of(whole_line, 500));
    const std::optional<Located> found = located(line);
    if (!found) {
      if (!line.empty()) log.push_back({.message = line});
      continue;
    }
    const Place place = code.place_of(found->line);
    log.push_back({place.file < 0 ? "" : pipeline.files[place.file].name, place.line, found->message});
  }
  return log;
}

std::vector<std::string> log_text(std::span<const report::LogLine> log, std::span<const SourceFile> files) {
  std::vector<std::string> lines;
  for (const auto& [name, line, message] : log) {
    const auto file = std::ranges::find(files, name, &SourceFile::name);
    const std::string& path = file == files.end() ? name : file->path;
    lines.push_back(printable(line == 0 ? message : fmt::format("{}:{}: {}", path, line, message)));
  }
  return lines;
}

}  // namespace glproof::shader
