#include "cases/sweep/dialect.hpp"

#include <fmt/format.h>

#include <cctype>
#include <map>

#include "cases/format/words.hpp"

namespace glproof::cases {
namespace {

using spec::GlslVersion;

/// The version of the API that came with a version of the language.
spec::Version api_version(GlslVersion glsl) {
  if (glsl.number >= 300) return {glsl.number / 100, glsl.number / 10 % 10};
  if (glsl.is_es) return {2, 0};
  return glsl.number == 150 ? spec::Version{3, 2} : spec::Version{2, 1};
}

spec::Rule promise_of(GlslVersion glsl) {
  const auto [major, minor] = api_version(glsl);
  return glsl.is_es ? spec::es(major, minor) : spec::gl(major, minor) & spec::glsl(glsl.number);
}

using Renames = std::map<std::string_view, std::string_view>;

/// A word that is renamed to nothing takes the space after it along.
std::string renamed(std::string_view line, const Renames& renames) {
  const auto is_letter = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
  std::string result;
  for (std::size_t start = 0, end = 0; start < line.size(); start = end) {
    while (end < line.size() && is_letter(line[end])) ++end;
    if (end == start) ++end;
    const std::string_view word = line.substr(start, end - start);
    const auto found = renames.find(word);
    result += found == renames.end() ? word : found->second;
    if (found != renames.end() && found->second.empty()) ++end;
  }
  return result;
}

}  // namespace

spec::Rule Level::promise() const { return promise_of({es, true}) | promise_of({desktop}); }

GlslVersion newest_dialect(const spec::Capabilities& context) {
  for (const GlslVersion glsl : {GlslVersion{320, true}, {310, true}, {300, true}, {450}, {430}, {330}, {150}}) {
    if (promise_of(glsl).holds(context)) return glsl;
  }
  return is_es(context.api) ? GlslVersion{100, true} : GlslVersion{120};
}

std::string ported(std::string_view text, GlslVersion from, GlslVersion to) {
  if (from == to) return std::string(text);
  const bool modernises = from.number == 100 && to.number > 120;
  Renames renames;
  if (!to.is_es) renames = {{"highp", ""}, {"mediump", ""}, {"lowp", ""}};
  if (modernises)
    renames.insert({{"attribute", "in"},
                    {"texture2D", "texture"},
                    {"texture2DProj", "textureProj"},
                    {"gl_FragColor", "frag_color"}});

  const auto [major, minor] = api_version(to);
  const char* es = to.is_es ? " ES" : "";
  std::string result;
  for (const std::string_view line : lines_of(text)) {
    const std::string_view code = trimmed(line);
    if (code.starts_with("GL_OES_") || code.starts_with("#extension")) continue;
    if (!to.is_es && code.starts_with("precision ")) continue;
    if (code.starts_with("GL ES >=")) {
      result += fmt::format("GL{} >= {}.{}\n", es, major, minor);
    } else if (code.starts_with("GLSL ES >=")) {
      result += fmt::format("GLSL{} >= {}.{:02}\n", es, to.number / 100, to.number % 100);
    } else {
      const bool is_comment = code.starts_with("# ") || code.starts_with("//");
      result.append(is_comment ? std::string(line) : renamed(line, renames)).append("\n");
    }
    // An input must repeat the qualifier at first, and may not have it from GLSL 4.20 and GLSL ES 3.00 on.
    if (code == "[fragment shader]" && to.number >= (to.is_es ? 300 : 420)) renames["invariant"] = "";
    if (modernises && code == "[vertex shader]") renames["varying"] = "out";
    if (modernises && code == "[fragment shader]") {
      renames["varying"] = "in";
      result += to.is_es ? "out mediump vec4 frag_color;\n" : "out vec4 frag_color;\n";
    }
  }
  return result;
}

}  // namespace glproof::cases
