#include "cases/format/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstdint>
#include <cstdlib>

#include "core/base/text.hpp"

namespace glproof::cases {
namespace {

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  return printable(start_of(text, longest));
}

}  // namespace

NotSupported::NotSupported(std::string_view kind, std::string_view name)
    : std::runtime_error(fmt::format("the {} \"{}\"", kind, excerpt(name))) {}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
  return lines;
}

Words split(std::string_view text, char separator) {
  Words parts;
  for (;; text.remove_prefix(parts.back().size() + 1)) {
    parts.push_back(text.substr(0, text.find(separator)));
    if (parts.back().size() == text.size()) return parts;
  }
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

Words words_of(std::string_view line) {
  line = line.substr(0, std::min(line.find('#'), line.find("//")));
  Words words;
  bool in_parentheses = false;
  for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
    const char mark = at < line.size() ? line[at] : ' ';
    if (mark == '(' || mark == ')') in_parentheses = mark == '(';
    if (mark != ' ' && mark != '\t' && mark != '(' && mark != ')' && mark != ';' && !(mark == ',' && in_parentheses))
      continue;
    if (at > start) words.push_back(line.substr(start, at - start));
    start = at + 1;
  }
  return words;
}

bool is_word(std::string_view word, std::string_view lower) {
  return std::ranges::equal(word, lower, [](unsigned char a, unsigned char b) { return std::tolower(a) == b; });
}

double number_from(std::string_view word, Scalar scalar) {
  const std::string text(word);
  char* end = nullptr;
  double number = 0;
  if (scalar == Scalar::single || scalar == Scalar::twice) {
    if (!word.starts_with("0x")) {
      number = std::strtod(text.c_str(), &end);
    } else if (const std::uint64_t bits = std::strtoull(text.c_str(), &end, 16); scalar == Scalar::twice) {
      number = std::bit_cast<double>(bits);
    } else {
      number = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    }
  } else {
    const auto bits = static_cast<std::uint32_t>(std::strtoll(text.c_str(), &end, 0));
    number = scalar == Scalar::unsigned_whole ? static_cast<double>(bits) : static_cast<std::int32_t>(bits);
  }
  // piglit's own files have suffixes, commas after numbers, and whole numbers such as 1.0.
  const std::string_view rest = word.substr(end - text.c_str());
  const bool is_zero_fraction = rest.starts_with('.') && rest.find_first_not_of('0', 1) == std::string_view::npos;
  if (rest.size() == word.size() || !(rest.empty() || rest == "f" || rest == "u" || rest == "," || is_zero_fraction)) {
    const bool is_whole = scalar != Scalar::single && scalar != Scalar::twice;
    throw Malformed(fmt::format("expected a {}number, found \"{}\"", is_whole ? "whole " : "", excerpt(word)));
  }
  return number;
}

}  // namespace glproof::cases
