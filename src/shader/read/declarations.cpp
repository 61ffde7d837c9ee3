#include "shader/read/declarations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "shader/model/formula.hpp"
#include "shader/model/tokens.hpp"

namespace glproof::shader {
namespace {

using Tokens = std::span<const std::string_view>;

std::string joined(Tokens tokens) { return fmt::format("{}", fmt::join(tokens.begin(), tokens.end(), " ")); }

/// The first token outside all brackets that `is_wanted`, or the count of them.
std::size_t find_outermost(Tokens tokens, const auto& is_wanted) {
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == ")" || tokens[i] == "]") --depth;
    if (depth == 0 && is_wanted(tokens[i])) return i;
    if (tokens[i] == "(" || tokens[i] == "[") ++depth;
  }
  return tokens.size();
}

std::size_t find_sign(Tokens tokens, std::string_view sign) {
  return find_outermost(tokens, [&](std::string_view token) { return token == sign; });
}

Tokens after(Tokens tokens, std::size_t index) { return tokens.subspan(std::min(index + 1, tokens.size())); }

int whole_number(Tokens tokens) {
  const double value = evaluate(
      joined(tokens), [](std::string_view) { return unknown_number; }, Arithmetic::whole);
  return value >= 0 && value <= 1 << 16 ? static_cast<int>(value) : -1;
}

/// Takes "[N]" off the front, if it is there.
void take_length(Tokens& tokens, int& length) {
  if (tokens.empty() || tokens[0] != "[") return;
  const std::size_t end = find_sign(tokens, "]");
  length = whole_number(tokens.subspan(1, end - 1));
  tokens = after(tokens, end);
}

/// QUALIFIERS STORAGE [PRECISION] TYPE [LENGTH] NAME [LENGTH] [= VALUE], NAME... A body in braces is one token, "{".
void add_declarations(Tokens statement, std::vector<Declaration>& declarations) {
  using Storage = Declaration::Storage;
  static const std::map<std::string_view, Storage> storages{{"uniform", Storage::uniform},
                                                            {"in", Storage::in},
                                                            {"out", Storage::out},
                                                            {"varying", Storage::varying},
                                                            {"attribute", Storage::attribute}};
  static const std::set<std::string_view> passed_over{"lowp",      "mediump",  "highp",    "flat",
                                                      "smooth",    "precise",  "centroid", "readonly",
                                                      "writeonly", "coherent", "restrict"};
  const std::size_t keyword = find_outermost(statement, [](auto token) { return storages.contains(token); });
  Tokens rest = after(statement, keyword);
  while (!rest.empty() && passed_over.contains(rest[0])) rest = after(rest, 0);
  if (rest.size() < 2) return;
  const Tokens before = statement.first(keyword);
  Declaration common{storages.at(statement[keyword]), joined(before), std::string(rest[0])};
  const auto location = std::find(before.begin(), before.end(), "location") - before.begin();
  if (location + 2 < std::ssize(before)) common.location = whole_number(before.subspan(location + 2, 1));
  const std::size_t body = find_sign(rest, "{");
  if (body == 1 && common.type != "struct") {
    common.name = common.type;
    common.is_block = true;
    return declarations.push_back(common);
  }
  rest = after(rest, common.type == "struct" ? body : 0);
  for (take_length(rest, common.length); !rest.empty() && is_identifier(rest[0]);) {
    Declaration& declaration = declarations.emplace_back(common);
    declaration.name = rest[0];
    rest = after(rest, 0);
    take_length(rest, declaration.length);
    declaration.is_initialised = !rest.empty() && rest[0] == "=";
    rest = after(rest, find_sign(rest, ","));
  }
}

}  // namespace

int Declaration::components() const {
  if (type == "float" || type == "int" || type == "uint" || type == "bool" || type == "double") return 1;
  for (const std::string_view prefix : {"", "i", "u", "b", "d"}) {
    if (!type.starts_with(prefix) || type.size() < prefix.size() + 4) continue;
    const std::string_view stem = std::string_view(type).substr(prefix.size(), 3);
    const char first = type[prefix.size() + 3], last = type.back();
    if (first < '2' || first > '4' || last < '2' || last > '4') continue;
    if (stem == "vec") return first - '0';
    if (stem == "mat") return (first - '0') * (last - '0');
  }
  return 0;
}

Numbers Declaration::numbers() const {
  if (type.starts_with('u')) return Numbers::unsigned_integers;
  return type.starts_with('i') ? Numbers::signed_integers : Numbers::floats;
}

std::vector<std::string> Declaration::elements() const {
  if (length == 0) return {name};
  std::vector<std::string> names(std::clamp(length, 1, 256));
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = fmt::format("{}[{}]", name, i);
  return names;
}

Outline outline_of(std::string_view code) {
  constexpr std::size_t longest_statement = 4096;
  Outline outline;
  std::vector<std::string_view> statement;
  int depth = 0;
  for (std::string_view token = take_token(code); !token.empty(); token = take_token(code)) {
    if (depth == 0 && token == "{" && !statement.empty() && statement.back() == ")") {
      const auto bracket = std::find(statement.rbegin(), statement.rend(), "(");
      if (statement.rend() - bracket > 1) outline.functions.emplace(bracket[1]);
      statement.clear();
    } else if (depth == 0 && token == ";") {
      add_declarations(statement, outline.declarations);
      statement.clear();
    } else if (depth == 0 && token != "}" && statement.size() < longest_statement) {
      statement.push_back(token);
    }
    depth = std::max(0, depth + (token == "{" ? 1 : token == "}" ? -1 : 0));
  }
  return outline;
}

}  // namespace glproof::shader
