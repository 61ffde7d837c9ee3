#include "analysis/gate/known_failures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "core/base/error.hpp"
#include "core/base/glob.hpp"
#include "core/base/text.hpp"
#include "core/report/report.hpp"
#include "host/native/system/files.hpp"

namespace glproof::gate {
namespace {

KnownFailure entry_of(std::size_t line, std::span<const std::string> words) {
  const auto refuse = [&](std::string_view word, std::string_view cause) {
    return InputError(fmt::format("line {}: '{:.80}' {}; a line is [API] NAME [STATUS], and # starts a comment", line,
                                  printable(word), cause));
  };
  KnownFailure entry{.line = line, .api = from_name<Api>(words.front())};
  if (entry.api && words.size() > 1) words = words.subspan(1);
  entry.pattern = words.front();
  if (entry.pattern.find_first_of("/*_") == std::string::npos ||
      entry.pattern.find_first_of(",;\"") != std::string::npos) {
    throw refuse(entry.pattern,
                 "is not the name of a result, an extension or a limit, such as glsl/* or GL_MAX_SAMPLES");
  }
  if (words.size() > 1) entry.outcome = words[1];
  if (words.size() > 1 && entry.outcome != missing && entry.outcome != reduced &&
      !from_name<report::Status>(entry.outcome)) {
    throw refuse(entry.outcome, "is not a status, such as broken, crash, missing or reduced");
  }
  if (words.size() > 2) throw refuse(words[2], "follows the status");
  return entry;
}

}  // namespace

bool KnownFailure::covers(Api its_api, const std::string& name, std::string_view its_outcome) const {
  return api.value_or(its_api) == its_api && (outcome.empty() || outcome == its_outcome) && matches_glob(pattern, name);
}

bool Excuses::cover(Api api, const std::string& name, std::string_view outcome) {
  const auto entry =
      std::ranges::find_if(entries_, [&](const KnownFailure& known) { return known.covers(api, name, outcome); });
  if (entry == entries_.end()) return false;
  used_lines_.insert(entry->line);
  return true;
}

std::vector<std::size_t> Excuses::unused_lines() const {
  std::vector<std::size_t> lines;
  for (const KnownFailure& known : entries_) {
    if (!used_lines_.contains(known.line)) lines.push_back(known.line);
  }
  return lines;
}

std::vector<KnownFailure> parse_known_failures(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) throw InputError("not text: it holds a zero byte; save it as UTF-8");

  std::vector<KnownFailure> entries;
  std::istringstream lines(lower_case(text));
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::size_t number = 1;
  for (std::string line; std::getline(lines, line, line_end); ++number) {
    std::istringstream content(line.substr(0, line.find('#')));
    const std::vector<std::string> words(std::istream_iterator<std::string>{content}, {});
    if (!words.empty()) entries.push_back(entry_of(number, words));
    if (entries.size() > max_known_failures) {
      throw InputError(fmt::format("more than the limit of {} entries; use * to cover several", max_known_failures));
    }
  }
  return entries;
}

std::vector<KnownFailure> load_known_failures(const std::filesystem::path& file) {
  const std::string text = read_text(file);
  try {
    return parse_known_failures(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

std::string pattern_for(std::string_view name) {
  std::string pattern;
  for (const char letter : name) {
    if (std::string_view("*?[\\").find(letter) != std::string_view::npos) pattern += '\\';
    const bool ends_word = static_cast<unsigned char>(letter) <= ' ' ||
                           std::string_view("#,;\"\x7f").find(letter) != std::string_view::npos;
    pattern += ends_word ? '?' : letter;
  }
  return pattern;
}

}  // namespace glproof::gate
