#include "probes/fragment/blend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

namespace glproof::probes::cells {
namespace {

constexpr int blend_pairs = 48;
constexpr Color blend_constant{0.2, 0.4, 0.8, 0.6};

constexpr const char* blend_in_shader = "Copy the target to a texture, and blend in the shader.";
constexpr const char* wrong_transparency = "Transparent and overlapping things get wrong colours.";

struct Factor {
  const char* name;
  GLenum value;
  Color (*of)(Color source, Color destination);
  Rule as_source = rules::always, as_destination = rules::always;
};

// OpenGL 4.6 table 17.2. Before OpenGL 1.4 and in ES 1, a colour cannot be its own factor.
std::vector<Factor> factors() {
  const Rule& always = rules::always;
  const Rule newer = gl(1, 4) | es();
  const Rule& constant = rules::blend_color;
  return {
      {"zero", GL_ZERO, [](Color, Color) { return Color(0); }},
      {"one", GL_ONE, [](Color, Color) { return Color(1); }},
      {"src-color", GL_SRC_COLOR, [](Color s, Color) { return s; }, newer},
      {"one-minus-src-color", GL_ONE_MINUS_SRC_COLOR, [](Color s, Color) { return 1.0 - s; }, newer},
      {"dst-color", GL_DST_COLOR, [](Color, Color d) { return d; }, always, newer},
      {"one-minus-dst-color", GL_ONE_MINUS_DST_COLOR, [](Color, Color d) { return 1.0 - d; }, always, newer},
      {"src-alpha", GL_SRC_ALPHA, [](Color s, Color) { return Color(s.a); }},
      {"one-minus-src-alpha", GL_ONE_MINUS_SRC_ALPHA, [](Color s, Color) { return Color(1 - s.a); }},
      {"dst-alpha", GL_DST_ALPHA, [](Color, Color d) { return Color(d.a); }},
      {"one-minus-dst-alpha", GL_ONE_MINUS_DST_ALPHA, [](Color, Color d) { return Color(1 - d.a); }},
      {"constant-color", GL_CONSTANT_COLOR, [](Color, Color) { return blend_constant; }, constant, constant},
      {"one-minus-constant-color", GL_ONE_MINUS_CONSTANT_COLOR, [](Color, Color) { return 1.0 - blend_constant; },
       constant, constant},
      {"constant-alpha", GL_CONSTANT_ALPHA, [](Color, Color) { return Color(blend_constant.a); }, constant, constant},
      {"one-minus-constant-alpha", GL_ONE_MINUS_CONSTANT_ALPHA,
       [](Color, Color) { return Color(1 - blend_constant.a); }, constant, constant},
      {"src-alpha-saturate", GL_SRC_ALPHA_SATURATE,
       [](Color s, Color d) { return Color(glm::dvec3(std::min(s.a, 1 - d.a)), 1); }, always, Rule()},
  };
}

void blend_by_factor(const Factor& factor, Board& board) {
  const bool on_source = board.driver.has(factor.as_source), on_destination = board.driver.has(factor.as_destination);
  if (board.driver.has(rules::blend_color))
    glBlendColor(blend_constant.r, blend_constant.g, blend_constant.b, blend_constant.a);
  glBlendFunc(on_source ? factor.value : GL_ZERO, on_destination ? factor.value : GL_ZERO);
  expect_blend(board, [&](const Color& s, const Color& d) {
    return factor.of(s, d) * ((on_source ? s : blank) + (on_destination ? d : blank));
  });
}

struct Equation {
  const char* name;
  GLenum value;
  Rule promised;
  Color (*of)(Color source, Color destination);  ///< With the factors GL_SRC_ALPHA and GL_ONE_MINUS_SRC_ALPHA.
};

Color over(Color s, Color d) { return s * s.a + d * (1 - s.a); }

std::vector<Equation> equations() {
  const Rule extremes = gl(1, 4) | es(3, 0) | es("EXT_blend_minmax");
  return {
      {"add", GL_FUNC_ADD, rules::always, over},
      {"subtract", GL_FUNC_SUBTRACT, rules::blend_equation, [](Color s, Color d) { return s * s.a - d * (1 - s.a); }},
      {"reverse-subtract", GL_FUNC_REVERSE_SUBTRACT, rules::blend_equation,
       [](Color s, Color d) { return d * (1 - s.a) - s * s.a; }},
      {"min", GL_MIN, extremes, [](Color s, Color d) { return glm::min(s, d); }},
      {"max", GL_MAX, extremes, [](Color s, Color d) { return glm::max(s, d); }},
  };
}

void blend_by_equation(const Equation& equation, Board& board) {
  if (board.driver.has(rules::blend_equation)) glBlendEquation(equation.value);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  expect_blend(board, equation.of);
}

void blend_alpha_apart(Board& board) {
  const bool has_two_equations = board.driver.has(rules::shaders);
  glBlendFuncSeparate(GL_DST_ALPHA, GL_ONE_MINUS_SRC_COLOR, GL_ONE_MINUS_DST_ALPHA, GL_ONE);
  if (has_two_equations) glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_REVERSE_SUBTRACT);
  expect_blend(board, [&](const Color& s, const Color& d) {
    return Color(glm::dvec3(s * d.a + d * (1.0 - s)), d.a + (has_two_equations ? -1 : 1) * s.a * (1 - d.a));
  });
}

// Three layers in one draw, so that their order shows; and the state changes between draws with no read between.
void blend_in_order(Board& board) {
  constexpr int draws = 12, layers = 3;
  Colors expected;
  for (int cell = 0; cell < draws; ++cell) {
    const bool blends = cell % 3 != 1, adds = cell % 4 == 2;
    blends ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
    adds ? glBlendFunc(GL_ONE, GL_ONE) : glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    Vertices stack;
    Color sum = blank;
    for (const Color& layer : colors_of(cell * layers, layers)) {
      for (const Vertex& vertex : triangle(cell, layer)) stack.push_back(vertex);
      sum = !blends ? layer : adds ? sum + layer : over(layer, sum);
    }
    board.draw(stack);
    expected.push_back(sum);
  }
  board.expect(expected, "", 2 * blend_steps);
}

void blend_two_sources(Board& board) {
  board.use(dual_source_code(board.driver));
  glBlendFunc(GL_SRC1_COLOR, GL_ONE_MINUS_SRC1_ALPHA);
  expect_blend(
      board, [](const Color& s, const Color& d) { return s * second_source(s) + d * (1 - second_source(s).a); },
      "GL_SRC1_COLOR, GL_ONE_MINUS_SRC1_ALPHA");
  glBlendFunc(GL_SRC1_ALPHA, GL_ONE_MINUS_SRC1_COLOR);
  expect_blend(
      board, [](const Color& s, const Color& d) { return s * second_source(s).a + d * (1.0 - second_source(s)); },
      "GL_SRC1_ALPHA, GL_ONE_MINUS_SRC1_COLOR");
}

void blend_each_target(Board& board) {
  board.retarget({rgba8_color, {GL_COLOR_ATTACHMENT1, GL_RGBA8}, {GL_COLOR_ATTACHMENT2, GL_RGBA8}});
  constexpr std::array<GLenum, 3> points{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2};
  glDrawBuffers(points.size(), points.data());
  const Color d{0.2, 0.4, 0.6, 0.8}, s = color_of(1);
  glClearColor(d.r, d.g, d.b, d.a);
  glClear(GL_COLOR_BUFFER_BIT);
  board.use({.fragment_head = "layout(location = 0) out vec4 targets[3];",
             .fragment = "targets[0] = tint; targets[1] = tint; targets[2] = tint;",
             .has_own_outputs = true});
  glColorMaski(0, GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
  for (const GLuint target : {1, 2}) glEnablei(GL_BLEND, target);
  glBlendFunci(1, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glBlendEquationi(2, GL_MAX);
  board.draw(sheet(s));
  const Colors expected{{s.r, d.g, s.b, d.a}, over(s, d), glm::max(s, d)};
  for (std::size_t target = 0; target < points.size(); ++target) {
    glReadBuffer(points.at(target));
    board.expect(Colors(board_size.area(), expected[target]), fmt::format("target {}", target), blend_steps);
  }
}

void blend_by_fetching(Board& board) {
  board.draw(triangles(colors_of(0, blend_pairs)));
  board.use(fetching_code("fragment = abs(last.gbar - tint);"));
  Colors expected = colors_of(0, blend_pairs);
  for (const int first_key : {100, 200}) {
    board.draw(triangles(colors_of(first_key, blend_pairs)));
    for (int cell = 0; cell < blend_pairs; ++cell)
      expected[cell] = glm::abs(second_source(expected[cell]) - color_of(first_key + cell));
  }
  board.expect(expected, "", blend_steps);
}

}  // namespace

void expect_blend(Board& board, const Blend& blend, std::string_view what) {
  // One destination is left alone, so that even a blend to black shows that something was drawn.
  const Colors destinations = colors_of(0, blend_pairs + 1), sources = colors_of(100, blend_pairs);
  glDisable(GL_BLEND);
  board.draw(triangles(destinations));
  glEnable(GL_BLEND);
  board.draw(triangles(sources));
  Colors expected = destinations;
  std::transform(sources.begin(), sources.end(), destinations.begin(), expected.begin(), blend);
  board.expect(expected, what, blend_steps);
}

Rule dual_source() { return gl(3, 3) | es("EXT_blend_func_extended"); }

Code dual_source_code(const gl::Driver& driver) {
  Code code{.fragment_head = R"(
#if __VERSION__ < 130
#define second gl_SecondaryFragColorEXT
#else
layout(location = 0, index = 0) out vec4 fragment;
layout(location = 0, index = 1) out vec4 second;
#endif)",
            .fragment = "fragment = tint; second = tint.gbar;",
            .has_own_outputs = true};
  if (is_es(driver.api())) code.fragment_extensions = {"GL_EXT_blend_func_extended"};
  return code;
}

Code fetching_code(std::string statements) {
  return {.fragment_head = R"(
#if __VERSION__ < 130
#define last gl_LastFragData[0]
#else
inout vec4 fragment;
#define last fragment
#endif)",
          .fragment = std::move(statements),
          .fragment_extensions = {"GL_EXT_shader_framebuffer_fetch"},
          .has_own_outputs = true};
}

Checks blend_checks() {
  Checks checks;
  for (const Factor& factor : factors()) {
    checks.push_back(on_board(row_id("fragment", "blend-factor", "function", factor.name),
                              {"Blends 48 pairs of colours with this factor, on each side that may have it.",
                               blend_in_shader, wrong_transparency},
                              factor.as_source | factor.as_destination, std::bind_front(blend_by_factor, factor)));
  }
  for (const Equation& equation : equations()) {
    checks.push_back(on_board(
        row_id("fragment", "blend-equation", "function", equation.name),
        {"Blends 48 pairs of colours by the source's alpha with this equation.", blend_in_shader, wrong_transparency},
        equation.promised, std::bind_front(blend_by_equation, equation)));
  }
  return engine::joined({
      checks,
      {on_board({"fragment", "blend-separate"},
                {"Blends alpha with other factors than colour, and with another equation where there can be two.",
                 "Use premultiplied alpha, which needs one set of factors.", wrong_transparency},
                rules::blend_func_separate, blend_alpha_apart),
       on_board(
           {"fragment", "blend-order"},
           {"Blends three layers in each of twelve draws, and changes the blend state between the draws.",
            "Draw overlapping layers one at a time, and set all of the blend state before each.", wrong_transparency},
           rules::always, blend_in_order),
       on_board({"fragment", "blend-dual-source"},
                {"Blends with each of the four factors that come from a shader's second output.",
                 "Draw twice: once to scale the target, and once to add to it.",
                 "Subpixel text and tinted glass get wrong colours."},
                dual_source(), blend_two_sources),
       on_board({"fragment", "blend-each-target"},
                {"Draws to three targets that each have their own blend state or colour mask.",
                 "Draw to one target at a time.", "Deferred shading and order-independent transparency go wrong."},
                rules::blend_each_target, blend_each_target),
       on_board({"fragment", "blend-by-fetch"},
                {"Reads the target's colour in the fragment shader, in two draws over each other.", blend_in_shader,
                 "Blend modes that a shader computes get wrong colours."},
                (gl(3, 0) & gl("EXT_shader_framebuffer_fetch")) | es("EXT_shader_framebuffer_fetch"),
                blend_by_fetching)},
  });
}

}  // namespace glproof::probes::cells
