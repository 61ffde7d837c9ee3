// The equations of KHR_blend_equation_advanced, tables X.1 and X.2.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtx/component_wise.hpp>

#include "probes/fragment/blend.hpp"

namespace glproof::probes::cells {
namespace {

using Rgb = glm::dvec3;
using Mix = Rgb (*)(Rgb source, Rgb destination);

/// The division by alpha, and the steep parts of dodge and burn, magnify the rounding of ordinary blending.
constexpr double advanced_steps = 6;

template <double (*channel)(double source, double destination)>
Rgb in_each_channel(Rgb s, Rgb d) {
  return {channel(s.r, d.r), channel(s.g, d.g), channel(s.b, d.b)};
}

double hard_light(double s, double d) { return s <= 0.5 ? 2 * s * d : 1 - 2 * (1 - s) * (1 - d); }
double dodge(double s, double d) { return d <= 0 ? 0 : s >= 1 ? 1 : std::min(1.0, d / (1 - s)); }
double burn(double s, double d) { return d >= 1 ? 1 : s <= 0 ? 0 : 1 - std::min(1.0, (1 - d) / s); }

double soft_light(double s, double d) {
  const double pull = s <= 0.5 ? d * (1 - d) : d <= 0.25 ? d * ((16 * d - 12) * d + 3) : std::sqrt(d) - d;
  return d + (2 * s - 1) * pull;
}

double luminosity_of(Rgb color) { return glm::dot(color, Rgb(0.30, 0.59, 0.11)); }
double saturation_of(Rgb color) { return glm::compMax(color) - glm::compMin(color); }

Rgb with_luminosity_of(Rgb model, Rgb color) {
  const double wanted = luminosity_of(model);
  const Rgb chroma = color - luminosity_of(color);
  // The largest share of the chroma that keeps each channel between 0 and 1.
  const double share = std::min({1.0, wanted / -glm::compMin(chroma), (1 - wanted) / glm::compMax(chroma)});
  return wanted + chroma * share;
}

Rgb with_saturation_of(Rgb model, Rgb color) {
  return (color - glm::compMin(color)) * saturation_of(model) / saturation_of(color);
}

struct AdvancedEquation {
  const char* name;
  GLenum value;
  const char* qualifier;  ///< After `blend_support_`. One row tries the qualifier that allows them all.
  Mix mix;
};

constexpr auto advanced_equations = std::to_array<AdvancedEquation>({
    {"multiply", GL_MULTIPLY, "all_equations", [](Rgb s, Rgb d) { return s * d; }},
    {"screen", GL_SCREEN, "screen", [](Rgb s, Rgb d) { return s + d - s * d; }},
    {"overlay", GL_OVERLAY, "overlay", [](Rgb s, Rgb d) { return in_each_channel<hard_light>(d, s); }},
    {"darken", GL_DARKEN, "darken", [](Rgb s, Rgb d) { return glm::min(s, d); }},
    {"lighten", GL_LIGHTEN, "lighten", [](Rgb s, Rgb d) { return glm::max(s, d); }},
    {"color-dodge", GL_COLORDODGE, "colordodge", in_each_channel<dodge>},
    {"color-burn", GL_COLORBURN, "colorburn", in_each_channel<burn>},
    {"hard-light", GL_HARDLIGHT, "hardlight", in_each_channel<hard_light>},
    {"soft-light", GL_SOFTLIGHT, "softlight", in_each_channel<soft_light>},
    {"difference", GL_DIFFERENCE, "difference", [](Rgb s, Rgb d) { return glm::abs(s - d); }},
    {"exclusion", GL_EXCLUSION, "exclusion", [](Rgb s, Rgb d) { return s + d - 2.0 * s * d; }},
    {"hue", GL_HSL_HUE, "hsl_hue", [](Rgb s, Rgb d) { return with_luminosity_of(d, with_saturation_of(d, s)); }},
    {"saturation", GL_HSL_SATURATION, "hsl_saturation",
     [](Rgb s, Rgb d) { return with_luminosity_of(d, with_saturation_of(s, d)); }},
    {"color", GL_HSL_COLOR, "hsl_color", [](Rgb s, Rgb d) { return with_luminosity_of(d, s); }},
    {"luminosity", GL_HSL_LUMINOSITY, "hsl_luminosity", [](Rgb s, Rgb d) { return with_luminosity_of(s, d); }},
});

/// Premultiplied, and far enough from grey, black and white for every equation to be well conditioned.
Colors vivid_colors(int first_key) {
  Colors colors;
  for (int key = first_key; std::ssize(colors) < 2 * side; ++key) {
    const Rgb base = 0.2 + 0.6 * Rgb(color_of(key));
    const double alpha = key % 2 == 0 ? 1 : 0.6;
    if (saturation_of(base) > 0.3) colors.push_back(glm::round(Color(base, 1) * alpha * 255.0) / 255.0);
  }
  return colors;
}

void expect_mixed(const Board& board, Mix mix, const Colors& sources, const Colors& destinations, const char* what) {
  Colors expected(sources.size());
  std::transform(sources.begin(), sources.end(), destinations.begin(), expected.begin(), [&](Color s, Color d) {
    return Color(mix(Rgb(s) / s.a, Rgb(d) / d.a), 1) * (s.a * d.a) + s * (1 - d.a) + d * (1 - s.a);
  });
  board.expect(expected, what, advanced_steps);
}

void draw_by_equation(Board& board, GLenum equation, const char* qualifier, const Colors& sources) {
  Code code{.fragment_head = fmt::format("layout(blend_support_{}) out;", qualifier)};
  if (!board.driver.has(es(3, 2))) code.fragment_extensions = {"GL_KHR_blend_equation_advanced"};
  board.use(code);
  glEnable(GL_BLEND);
  glBlendEquation(equation);
  glBlendBarrier();
  board.draw(triangles(sources));
  glDisable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
}

void blend_by_advanced_equation(const AdvancedEquation& equation, Board& board) {
  const Colors destinations = vivid_colors(0), sources = vivid_colors(1000);
  board.draw(triangles(destinations));
  draw_by_equation(board, equation.value, equation.qualifier, sources);
  expect_mixed(board, equation.mix, sources, destinations, "");
}

/// For opaque colours. Burning is dodging with every colour inverted.
void dodge_or_burn_in_shader(Board& board, bool burns, const Colors& sources) {
  const gl::Texture copy = gl::empty_texture();
  glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, side, side, 0);
  const gl::Program& program =
      board.use({.fragment_head = "uniform sampler2D copy; uniform float invert;", .fragment = R"(
  vec3 s = abs(invert - tint.rgb), d = abs(invert - texelFetch(copy, ivec2(gl_FragCoord.xy), 0).rgb);
  fragment = vec4(abs(invert - min(d / max(1.0 - s, 0.001), 1.0)), 1.0);)"});
  glUniform1f(program.uniform("invert"), burns ? 1 : 0);
  board.draw(triangles(sources));
}

// Dodge and burn at their special cases, which are what drivers have got wrong.
void dodge_and_burn(Board& board, Way way) {
  const Colors destinations(3, {0, 0.4, 1, 1}), sources{{0, 0, 0, 1}, {0.4, 0.4, 0.8, 1}, {1, 1, 1, 1}};
  for (const bool burns : {false, true}) {
    board.use({});
    board.draw(triangles(destinations));
    way == Way::workaround
        ? dodge_or_burn_in_shader(board, burns, sources)
        : draw_by_equation(board, burns ? GL_COLORBURN : GL_COLORDODGE, burns ? "colorburn" : "colordodge", sources);
    expect_mixed(board, burns ? in_each_channel<burn> : in_each_channel<dodge>, sources, destinations,
                 burns ? "burn" : "dodge");
  }
}

}  // namespace

Checks advanced_blend_checks() {
  const Rule promised =
      es(3, 2) | (es(3, 0) & es("KHR_blend_equation_advanced")) | (gl(3, 2) & gl("KHR_blend_equation_advanced"));
  const char* remedy = "Copy the target to a texture, and blend in the shader.";
  const char* affects = "The blend modes of image editors, PDF and SVG give wrong colours.";
  Checks checks = known_faults({{"advanced-blend",
                                 dodge_and_burn,
                                 promised,
                                 {"Dodges and burns black, white and colours between.", remedy, affects},
                                 "Adreno 4xx and 5xx; Mali; Intel; NVIDIA before 355",
                                 "Skia fAdvBlendEqDisableFlags; Chromium 117"}});
  for (const AdvancedEquation& equation : advanced_equations) {
    checks.push_back(on_board(row_id("fragment", "blend-advanced", "function", equation.name),
                              {"Blends opaque and translucent colours with this advanced equation.", remedy, affects},
                              promised, std::bind_front(blend_by_advanced_equation, equation)));
  }
  return checks;
}

}  // namespace glproof::probes::cells
