#include "shader/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "embedded/shadertoy_glsl.hpp"

namespace glproof::shader {
namespace {

/// Comments become spaces: they may hold anything, and some compilers take only ASCII even there.
std::string without_comments(std::string_view text) {
  std::string code;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r') code += text[i];
    if (text[i] == '\r' && !text.substr(i).starts_with("\r\n")) code += '\n';
  }
  for (std::size_t at = code.find('/'); at < code.size(); at = code.find('/', at + 1)) {
    const bool is_block = code.compare(at, 2, "/*") == 0;
    if (!is_block && code.compare(at, 2, "//") != 0) continue;
    const std::size_t end = code.find(is_block ? "*/" : "\n", at + 2);
    if (is_block && end == std::string::npos) {
      throw InputError(fmt::format("line {}: this comment never ends", std::count(code.data(), &code[at], '\n') + 1));
    }
    std::replace_if(
        &code[at], code.data() + (is_block ? end + 2 : std::min(end, code.size())),
        [](char letter) { return letter != '\n'; }, ' ');
  }
  return code;
}

bool is_word(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }

/// Takes a word, or one other character, off the front. Empty at the end.
std::string_view take_token(std::string_view& code) {
  code.remove_prefix(std::min(code.find_first_not_of(" \t\n\f\v"), code.size()));
  const auto word = static_cast<std::size_t>(std::ranges::find_if_not(code, is_word) - code.begin());
  const std::string_view token = code.substr(0, std::max<std::size_t>(word, 1));
  code.remove_prefix(token.size());
  return token;
}

}  // namespace

Source::Source(std::string_view text) {
  if (text.size() > max_source_bytes)
    throw InputError(fmt::format("larger than the limit of {} MiB for a shader", max_source_bytes >> 20));
  if (text.find('\0') != std::string_view::npos) throw InputError("not a shader: it holds a zero byte");
  std::istringstream lines(without_comments(text));
  for (std::string line; std::getline(lines, line); code_ += '\n') {
    std::string_view rest = line;
    const std::string_view first = take_token(rest);
    if (first == "#" && take_token(rest) == "version") {
      take_version(rest);
    } else if (first != "`") {  // A Markdown fence.
      code_ += without_trailing_space(line);
    }
  }
  find_declarations();
  if (!has_main_ && code_.find("mainImage") == std::string::npos)
    throw InputError("not a fragment shader: it has no main or mainImage");
}

Source::Source(std::string_view text, const std::filesystem::path& file) try : Source(text) {
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", file.string(), error.what()));
}

void Source::take_version(std::string_view directive) {
  const std::string number(take_token(directive)), profile(take_token(directive));
  const auto known = std::ranges::find_if(
      spec::glsl_versions, [&](const spec::GlslVersion& version) { return std::to_string(version.number) == number; });
  if (own_version_) throw InputError("it has two #version lines; give the fragment shader alone");
  if (known == spec::glsl_versions.end()) throw InputError(fmt::format("there is no #version {:.20}", number));
  own_version_ = *known;
  own_directive_ = without_trailing_space(number + ' ' + profile);
}

void Source::find_declarations() {
  std::vector<std::string_view> statement;  // So far, at the outermost level.
  int depth = 0;
  std::string_view rest = code_;
  for (std::string_view token = take_token(rest); !token.empty(); token = take_token(rest)) {
    if (token == "#") {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
    } else if (token == "{" || token == "}") {
      has_main_ = has_main_ || (statement.size() > 2 && statement[1] == "main");
      depth += token == "{" ? 1 : -1;
      statement.clear();
    } else if (token != ";") {
      if (depth == 0) statement.push_back(token);
    } else {
      // QUALIFIERS in|varying [PRECISION] TYPE NAME, NAME. A prototype's parameters end in a bracket.
      const auto keyword = std::ranges::find_if(statement, [](auto word) { return word == "in" || word == "varying"; });
      auto word =
          std::find_if(keyword, statement.end(), [](auto type) { return type.starts_with("vec") || type == "float"; });
      if (word != statement.end() && is_word(statement.back().front()) && statement.size() < 100) {
        const Input input{fmt::to_string(fmt::join(statement.begin(), keyword, " ")), std::string(*word)};
        while (++word != statement.end()) {
          if (*word != ",") inputs_.emplace(*word, input);
        }
      }
      statement.clear();
    }
  }
}

std::string Source::directive(const spec::GlslVersion& version) const {
  return version == own_version_ ? own_directive_ : version.directive();
}

std::string Source::prelude(const spec::GlslVersion& version) const {
  return fmt::format("#version {}\n{}", directive(version), has_main_ ? "" : embedded::shadertoy_glsl);
}

std::string Source::fragment_shader(const spec::GlslVersion& version) const {
  const char* call =
      "void main() { vec4 color = vec4(0.0); mainImage(color, gl_FragCoord.xy); glproof_color = color; }\n";
  return prelude(version) + code_ + (has_main_ ? "" : call);
}

std::string Source::vertex_shader(const spec::GlslVersion& version) const {
  const bool is_old = version.number < 130;
  std::string declarations, statements;
  for (const auto& [name, input] : inputs_) {
    declarations += fmt::format("{} {} {} {};\n", input.qualifiers, is_old ? "varying" : "out", input.type, name);
    statements += fmt::format("{} = {}(glproof_uv);\n", name, input.type);
  }
  if (code_.find("gl_TexCoord") != std::string::npos) statements += "gl_TexCoord[0] = glproof_uv;\n";
  return fmt::format(
      "#version {}\n{} vec4 glproof_position;\n{}void main() {{\n"
      "vec4 glproof_uv = vec4(glproof_position.xy * 0.5 + 0.5, 0.0, 1.0);\n{}gl_Position = glproof_position;\n}}\n",
      directive(version), is_old ? "attribute" : "in", declarations, statements);
}

}  // namespace glproof::shader
