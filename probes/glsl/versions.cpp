#include "probes/glsl/versions.hpp"

#include <fmt/format.h>

#include "embedded/legacy_glsl.hpp"
#include "embedded/version_glsl.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

Image draw_pixel(Gpu& gpu) {
  const gl::Canvas canvas(gpu.driver, {1, 1});
  canvas.begin();
  gpu.painter.quad().draw();
  return gl::read_pixels({1, 1});
}

Observation draws_under_version(spec::GlslVersion version, Gpu& gpu) {
  const gl::Program program = gl::two_stage_program(
      gpu.driver, gl::for_this_context(gpu.driver, embedded::version_glsl), {.version = version.directive()});
  program.use();
  glUniform1f(program.uniform("blue"), 0.75F);
  const int hundreds = version.number / 100;
  expect_color(draw_pixel(gpu), {hundreds / 5.0, version.number % 100 / 100.0, 0.75, 0.5});
  return {};
}

Observation draws_with_builtin(std::string_view builtin, const std::string& directive, Gpu& gpu) {
  const auto source = [&](const char* stage) {
    return fmt::format("#version {}\n#define {}\n#define USE_{}\n{}", directive, stage, builtin,
                       gl::for_this_context(gpu.driver, embedded::legacy_glsl));
  };
  const gl::Program program{{GL_VERTEX_SHADER, source("VERTEX_SHADER")},
                            {GL_FRAGMENT_SHADER, source("FRAGMENT_SHADER")}};
  const Color green(0, 1, 0, 1);
  const gl::Texture texture = gl::make_texture(gpu.driver, spec::format("rgba8"), Image{green});
  program.use();
  expect_color(draw_pixel(gpu), green);
  return {};
}

Rule promise_of(spec::GlslVersion version) {
  // A core profile owes the versions back to 1.40, and a compatibility profile all of them (OpenGL 4.6 section 1.3.1).
  if (!version.is_es) return rules::shaders & glsl(version.number) & (version.number < 140 ? compat() : gl());
  if (version.number == 100) return es() | gl(4, 1) | gl("ARB_ES2_compatibility");
  if (version.number == 300) return es(3, 0) | gl(4, 3) | gl("ARB_ES3_compatibility");
  if (version.number == 310) return es(3, 1) | gl(4, 5) | gl("ARB_ES3_1_compatibility");
  return es(3, 2) | gl("ARB_ES3_2_compatibility");
}

struct LegacyBuiltin {
  const char *slug, *name;
};

/// From GLSL 1.50 on, a shader has the legacy built-ins only if it names the compatibility profile.
Check legacy_builtin_check(LegacyBuiltin builtin, int version, bool names_profile) {
  const std::string directive = fmt::format("{}{}", version, names_profile ? " compatibility" : "");
  const Rule has_version = rules::shaders & glsl(version);
  return {
      .id = {"glsl",
             {{"builtin", builtin.slug},
              {"version", fmt::format("{}{}", version, names_profile ? "-compatibility" : "")}}},
      .wording = {fmt::format(
                      "Draws with {} under \"#version {}\". Where it is rejected, the detail is the compiler's log.",
                      builtin.name, directive),
                  "Declare your own in and out variables and call texture(), or use #version 120.",
                  "Older shaders do not compile, or draw wrong colours."},
      .promised = version < 150 || names_profile ? has_version & compat() : Rule(),
      .optional = has_version,
      .run = std::bind_front(draws_with_builtin, builtin.name, directive)};
}

}  // namespace

Check version_check(spec::GlslVersion version) {
  return {.id = {"glsl", {{"version", version.name()}}},
          .wording = {fmt::format(
                          "Compiles and links shaders under \"#version {}\", draws with them and checks the colour.",
                          version.directive()),
                      "Ask for a core profile, which often has newer GLSL than the default context, or prepend a "
                      "#version that passes.",
                      "Applications whose shaders are written in this version of GLSL draw nothing, or wrong colours."},
          .promised = promise_of(version),
          .optional = version.is_es ? Rule() : rules::shaders & glsl(version.number),
          .run = std::bind_front(draws_under_version, version),
          .can_try = wherever(rules::shaders)};
}

Checks version_checks() {
  Checks checks;
  for (const spec::GlslVersion version : spec::glsl_versions) checks.push_back(version_check(version));
  return checks;
}

Checks legacy_builtin_checks() {
  constexpr std::array<LegacyBuiltin, 3> builtins{
      {{"frag-color", "gl_FragColor"}, {"texture2d", "texture2D"}, {"tex-coord", "gl_TexCoord"}}};
  Checks checks;
  for (const LegacyBuiltin builtin : builtins) {
    for (const int version : {120, 150, 330, 400}) {
      checks.push_back(legacy_builtin_check(builtin, version, false));
      if (version >= 150) checks.push_back(legacy_builtin_check(builtin, version, true));
    }
  }
  return checks;
}

}  // namespace glproof::probes
