#include "shader/model/formula.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>

#include "shader/model/tokens.hpp"

namespace glproof::shader {
namespace {

int rank_of(std::string_view sign) {
  static const std::map<std::string_view, int> ranks{{"||", 1}, {"&&", 2}, {"|", 3}, {"^", 4},  {"&", 5},  {"==", 6},
                                                     {"!=", 6}, {"<", 7},  {">", 7}, {"<=", 7}, {">=", 7}, {"<<", 8},
                                                     {">>", 8}, {"+", 9},  {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10}};
  const auto found = ranks.find(sign);
  return found == ranks.end() ? 0 : found->second;
}

double bitwise(std::string_view sign, double a, double b) {
  if (std::max(std::abs(a), std::abs(b)) > 0x1p32) return unknown_number;
  const auto left = static_cast<std::int64_t>(a), right = static_cast<std::int64_t>(b);
  if (sign == "<<" || sign == ">>") return std::floor(a * std::exp2(sign == "<<" ? b : -b));
  return static_cast<double>(sign == "|" ? left | right : sign == "^" ? left ^ right : left & right);
}

double combined(std::string_view sign, double a, double b, Arithmetic arithmetic) {
  // One side can decide these, though the other is unknown.
  if (sign == "&&" && (a == 0 || b == 0)) return 0;
  if (sign == "||" && (std::abs(a) > 0 || std::abs(b) > 0)) return 1;
  if (std::isnan(a) || std::isnan(b)) return unknown_number;
  if (sign == "&&" || sign == "||") return sign == "&&" ? 1 : 0;
  if (sign == "+" || sign == "-") return sign == "+" ? a + b : a - b;
  if (sign == "*") return a * b;
  if (sign == "/") return arithmetic == Arithmetic::whole ? std::trunc(a / b) : a / b;
  if (sign == "%") return std::fmod(a, b);
  if (sign == "==" || sign == "!=") return (a == b) == (sign == "==") ? 1 : 0;
  if (sign == "<" || sign == ">=") return (a < b) == (sign == "<") ? 1 : 0;
  if (sign == ">" || sign == "<=") return (a > b) == (sign == ">") ? 1 : 0;
  return bitwise(sign, a, b);
}

double applied(std::string_view function, double a, double b) {
  if (function == "floor") return std::floor(a);
  if (function == "ceil") return std::ceil(a);
  if (function == "round") return std::round(a);
  if (function == "abs") return std::abs(a);
  if (function == "sqrt") return std::sqrt(a);
  if (std::isnan(a) || std::isnan(b)) return unknown_number;
  if (function == "pow") return std::pow(a, b);
  return function == "min" ? std::min(a, b) : function == "max" ? std::max(a, b) : unknown_number;
}

struct Formula {
  std::string_view rest;
  const std::function<double(std::string_view)>& value_of;
  Arithmetic arithmetic;
  bool is_sound = true;

  bool takes(std::string_view token) { return next_token(rest) == token && !take_token(rest).empty(); }

  double closed(double value) {
    is_sound = is_sound && takes(")");
    return value;
  }

  double operand(int depth) {
    constexpr int deepest = 64;
    const std::string_view token = take_token(rest);
    is_sound = is_sound && depth < deepest && !token.empty();
    if (!is_sound) return unknown_number;
    if (token == "(") return closed(expression(1, depth + 1));
    if (token == "+" || token == "-") return (token == "+" ? 1 : -1) * operand(depth + 1);
    if (token == "!") return combined("==", operand(depth + 1), 0, arithmetic);
    if (!is_identifier(token)) {
      is_sound = is_digit(token.front()) || (token.size() > 1 && token.front() == '.');
      const std::string digits(token);
      return arithmetic == Arithmetic::whole ? static_cast<double>(std::strtoll(digits.c_str(), nullptr, 0))
                                             : std::strtod(digits.c_str(), nullptr);
    }
    if (!takes("(")) return value_of(token);
    const double first = expression(1, depth + 1), second = takes(",") ? expression(1, depth + 1) : unknown_number;
    return closed(applied(token, first, second));
  }

  double expression(int least_rank, int depth) {
    double value = operand(depth);
    while (is_sound && rank_of(next_token(rest)) >= least_rank) {
      const std::string_view sign = take_token(rest);
      value = combined(sign, value, expression(rank_of(sign) + 1, depth + 1), arithmetic);
    }
    return value;
  }
};

}  // namespace

double evaluate(std::string_view formula, const std::function<double(std::string_view name)>& value_of,
                Arithmetic arithmetic) {
  Formula reader{formula, value_of, arithmetic};
  const double value = reader.expression(1, 0);
  return reader.is_sound && next_token(reader.rest).empty() ? value : unknown_number;
}

}  // namespace glproof::shader
