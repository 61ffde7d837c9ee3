#include "analysis/import/dump_lines.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <cctype>
#include <regex>

#include "analysis/import/fields.hpp"
#include "core/base/text.hpp"

namespace glproof::import {
namespace {

std::string without_decoration(std::string line) {
  // A byte-order mark, bullets, mail quotes, line numbers, `[code]`, `<pre>` and a CI log's time stamps.
  static const std::regex before(R"(^(\xEF\xBB\xBF|\[[^\]]*\]|<[^>]*>|\d[-\d:.TZ]*\s|[-\s>*`|#+"'])*)");
  static const std::regex after(R"((\[/\w+\]|</\w+>|<br */?>|[\s`])+$)");
  constexpr std::ptrdiff_t reach = 100;  // std::regex recurses once a character.
  static const std::regex colour(R"(\x1B\[[\d;]{0,20}[mK])");
  if (line.find('\x1b') != std::string::npos) line = std::regex_replace(line, colour, "");
  boost::replace_all(line, "\u00a0", " ");
  line = trimmed(line);
  std::smatch found;
  std::regex_search(line.cbegin(), line.cbegin() + std::min(reach, std::ssize(line)), found, before);
  line.erase(0, found.length());
  const bool may_have_tail = line.ends_with(']') || line.ends_with('>') || line.ends_with('`');
  if (may_have_tail && std::regex_search(line.cend() - std::min(reach, std::ssize(line)), line.cend(), found, after)) {
    line.erase(found[0].first, line.cend());
  }
  return line;
}

bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace

Lines bare_lines(std::string_view text) {
  const bool ends_abruptly =
      !text.empty() && (std::isalnum(static_cast<unsigned char>(text.back())) != 0 || text.back() == '_');
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view line =
        text.substr(0, std::ranges::find_first_of(text, std::string_view("\r\n")) - text.begin());
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.empty()) continue;
    std::string bare = without_decoration(std::string(line));
    if (bare.empty() && line.find('[') != std::string_view::npos) bare = trimmed(line, " \t>");  // Such as "[snip]".
    if (!bare.empty()) lines.push_back(std::move(bare));
  }
  return {std::move(lines), ends_abruptly};
}

std::optional<Heading> heading_of(std::string_view line) {
  constexpr std::array fields{"vendor", "renderer", "version", "shading language version", "extensions", "limits"};
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string title = lower_case(trimmed(line.substr(0, colon), " \t*"));
  std::string_view rest = title;
  if (!consume(rest, "opengl ")) return std::nullopt;
  std::optional<Api> api;
  if (consume(rest, "core profile ")) api = Api::gl_core;
  if (consume(rest, "compatibility profile ")) api = Api::gl_compat;
  if (consume(rest, "es profile ")) api = Api::gles;
  constexpr std::string_view string_suffix = " string";
  const bool says_string = rest.ends_with(string_suffix);
  if (says_string) rest.remove_suffix(string_suffix.size());
  const auto* const found = std::ranges::find(fields, rest);
  if (found == fields.end()) return std::nullopt;
  const auto field = static_cast<Heading::Field>(found - fields.begin());
  // No tool prints a plain "OpenGL version:", but bug report forms do.
  if (!api && !says_string && field < Heading::Field::extensions) return std::nullopt;
  return Heading{field, api.value_or(Api::gl_compat), says_string,
                 std::string(trimmed(line.substr(colon + 1), " \t*"))};
}

std::vector<std::string> extension_names(std::string_view line) {
  std::vector<std::string> names;
  boost::split(names, trimmed(line, " \t,|"), boost::is_any_of(" \t,"), boost::token_compress_on);
  const auto is_name = [](const std::string& word) {
    return word.find('_') != std::string::npos &&
           std::ranges::all_of(word, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; });
  };
  if (!std::ranges::all_of(names, is_name)) names.clear();
  return names;
}

}  // namespace glproof::import
