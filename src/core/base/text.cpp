#include "core/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/endian/conversion.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace glproof {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t best = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)});
      diagonal = std::exchange(row[i], best);
    }
  }
  return row.back();
}

}  // namespace

std::string decode_text(std::string bytes) {
  const bool is_little_endian = bytes.starts_with("\xff\xfe");
  if (!is_little_endian && !bytes.starts_with("\xfe\xff")) {
    return bytes.starts_with("\xef\xbb\xbf") ? bytes.substr(3) : std::move(bytes);
  }
  const auto load = is_little_endian ? boost::endian::load_little_u16 : boost::endian::load_big_u16;
  std::u16string units;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2)
    units.push_back(load(reinterpret_cast<unsigned char*>(&bytes[i])));
  return boost::locale::conv::utf_to_utf<char>(units);
}

std::string start_of(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && Utf8::is_trail(text[bytes])) --bytes;
  return std::string(text.substr(0, bytes));
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const auto* next = text.begin(); next != text.end();) {
    const auto* const start = next;
    const auto letter = Utf8::decode(next, text.end());
    if (!boost::locale::utf::is_valid_codepoint(letter)) {
      next = start + 1;
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(*start));
    } else if (letter < 0x20 || (letter >= 0x7f && letter <= 0x9f)) {  // Terminals read U+009B as ESC [.
      safe += fmt::format("\\x{:02x}", letter);
    } else {
      safe.append(start, next);
    }
  }
  return safe;
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + "'";
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

std::string without_trailing_space(std::string_view text) {
  return std::string(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
}

std::string nearest_name(std::string_view name, std::span<const std::string> candidates) {
  const std::string wanted = lower_case(name.substr(0, 200));  // No real name is longer, and the cost is quadratic.
  std::string nearest;
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (const std::string& candidate : candidates) {
    if (const std::size_t edits = edit_distance(wanted, lower_case(candidate)); edits < fewest) {
      fewest = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string signed_percent(double share) { return fmt::format("{:+.1f}%", 100 * share); }

std::string with_si_prefix(double value) {
  constexpr std::array prefixes{"", "k", "M", "G", "T", "P"};
  std::size_t step = 0;
  for (; std::abs(value) >= 999.5 && step + 1 < prefixes.size(); ++step) value /= 1000;
  return fmt::format("{:.3g} {}", value, prefixes[step]);
}

}  // namespace glproof
