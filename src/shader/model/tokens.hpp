#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace glproof::shader {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool is_word_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || is_digit(letter) || letter == '_' ||
         letter == '$';
}

constexpr bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && std::all_of(text.begin(), text.end(), is_word_letter);
}

/// Takes a word, a number or an operator off the front. Empty at the end. A backslash counts as space.
constexpr std::string_view take_token(std::string_view& text) {
  constexpr std::array<std::string_view, 8> pairs{"&&", "||", "==", "!=", "<=", ">=", "<<", ">>"};
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n\f\v\\"), text.size()));
  const bool is_number = !text.empty() && is_digit(text[text.size() > 1 && text[0] == '.' ? 1 : 0]);
  const auto goes_on = [&](std::size_t i) {
    const bool signs_exponent = i > 0 && (text[i] == '-' || text[i] == '+') && text[i - 1] == 'e';
    return is_word_letter(text[i]) || (is_number && (text[i] == '.' || signs_exponent));
  };
  std::size_t length = 0;
  while (length < text.size() && goes_on(length)) ++length;
  if (length == 0) length = std::find(pairs.begin(), pairs.end(), text.substr(0, 2)) != pairs.end() ? 2 : 1;
  const std::string_view token = text.substr(0, length);
  text.remove_prefix(token.size());
  return token;
}

constexpr std::string_view next_token(std::string_view text) { return take_token(text); }

}  // namespace glproof::shader
