#include "shader/read/macros.hpp"

#include <algorithm>
#include <cmath>

#include "shader/model/formula.hpp"
#include "shader/model/tokens.hpp"

namespace glproof::shader {
namespace {

bool is_the_drivers(std::string_view name) {
  return name.starts_with("GL_") || name == "__VERSION__" || name == "__LINE__" || name == "__FILE__";
}

}  // namespace

void Macros::define(std::string_view definition, Truth truth) {
  const std::string_view name = take_token(definition);
  macros_[std::string(name)] = {std::string(definition), definition.starts_with('('), truth == Truth::yes};
}

void Macros::undefine(std::string_view name, Truth truth) {
  const auto found = macros_.find(next_token(name));
  if (found == macros_.end()) return;
  found->second.is_sure = false;
  if (truth == Truth::yes) macros_.erase(found);
}

Truth Macros::is_defined(std::string_view name) {
  name = next_token(name);
  tested_.emplace(name);
  const auto found = macros_.find(name);
  if (found == macros_.end()) return is_the_drivers(name) ? Truth::maybe : Truth::no;
  return found->second.is_sure ? Truth::yes : Truth::maybe;
}

Truth Macros::holds(std::string_view condition) {
  std::string formula;
  std::vector<std::string_view> open;
  expand(condition, formula, true, open);
  const double value = evaluate(
      formula, [](std::string_view) { return unknown_number; }, Arithmetic::whole);
  return std::isnan(value) ? Truth::maybe : value == 0 ? Truth::no : Truth::yes;
}

void Macros::expand(std::string_view text, std::string& into) {
  std::vector<std::string_view> open;
  expand(text, into, false, open);
}

void Macros::expand(std::string_view text, std::string& into, bool is_condition, std::vector<std::string_view>& open) {
  constexpr std::size_t deepest = 32;
  for (std::string_view token = take_token(text); !token.empty(); token = take_token(text)) {
    if (is_condition && token == "defined") {
      const bool has_brackets = next_token(text) == "(" && !take_token(text).empty();
      const Truth truth = is_defined(take_token(text));
      if (has_brackets) take_token(text);
      token = truth == Truth::maybe ? "unknown" : truth == Truth::yes ? "1" : "0";
    } else if (is_identifier(token)) {
      const Truth truth = is_condition ? is_defined(token) : Truth::yes;
      const auto macro = macros_.find(token);
      if (truth == Truth::no) token = "0";
      if (truth == Truth::yes && macro != macros_.end() && !macro->second.takes_arguments && open.size() < deepest &&
          macro->second.body.size() < bytes_left_ && std::ranges::count(open, token) == 0) {
        bytes_left_ -= macro->second.body.size() + 1;
        open.push_back(token);
        expand(macro->second.body, into, is_condition, open);
        open.pop_back();
        continue;
      }
    }
    into.append(token).push_back(' ');
  }
}

}  // namespace glproof::shader
