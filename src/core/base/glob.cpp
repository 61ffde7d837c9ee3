#include "core/base/glob.hpp"

#include <algorithm>
#include <cctype>

namespace glproof {
namespace {

int folded(char letter) { return std::tolower(static_cast<unsigned char>(letter)); }

/// Takes one letter, which may be escaped, off the front of `pattern`.
int take_letter(std::string_view& pattern) {
  if (pattern.size() > 1 && pattern.front() == '\\') pattern.remove_prefix(1);
  const int letter = folded(pattern.front());
  pattern.remove_prefix(1);
  return letter;
}

/// Takes `?`, a set or a letter off the front of `pattern`, and says whether `letter` fits it.
bool take_match(std::string_view& pattern, int letter) {
  if (pattern.front() == '?') return take_letter(pattern) != 0;
  if (pattern.front() != '[') return take_letter(pattern) == letter;
  std::string_view set = pattern.substr(1);
  const bool is_negated = set.starts_with('!') || set.starts_with('^');
  set.remove_prefix(is_negated ? 1 : 0);
  for (bool found = false; !set.empty();) {
    const int low = take_letter(set);
    const bool is_range = set.size() > 1 && set[0] == '-' && set[1] != ']';
    set.remove_prefix(is_range ? 1 : 0);
    const int high = is_range ? take_letter(set) : low;
    found = found || (low <= letter && letter <= high);
    if (!set.starts_with(']')) continue;
    pattern = set.substr(1);
    return found != is_negated;
  }
  return take_letter(pattern) == letter;  // A bracket that is never closed stands for itself.
}

}  // namespace

bool matches_glob(std::string_view pattern, std::string_view name) {
  std::string_view after_star, left_to_star;  // Only the last star ever needs to take more.
  while (!name.empty()) {
    if (pattern.starts_with('*')) {
      after_star = pattern = pattern.substr(1);
      left_to_star = name;
    } else if (!pattern.empty() && take_match(pattern, folded(name.front()))) {
      name.remove_prefix(1);
    } else if (left_to_star.empty()) {
      return false;
    } else {
      pattern = after_star;
      name = left_to_star = left_to_star.substr(1);
    }
  }
  return pattern.find_first_not_of('*') == std::string_view::npos;
}

bool is_selected(std::span<const std::string> filters, std::string_view name) {
  return filters.empty() ||
         std::ranges::any_of(filters, [&](const std::string& glob) { return matches_glob(glob, name); });
}

}  // namespace glproof
