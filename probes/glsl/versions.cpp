#include <fmt/format.h>

#include "cases.hpp"
#include "core/spec/glsl_features.hpp"
#include "core/spec/rules.hpp"
#include "embedded/legacy_glsl.hpp"
#include "embedded/version_glsl.hpp"
#include "engine/gl/framebuffer.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::probes {
namespace {

using harness::Finding;
using harness::Gpu;

reference::Image draw_pixel(Gpu& gpu) {
  const gl::Canvas canvas(gpu.driver, {1, 1});
  canvas.begin();
  gpu.painter.quad().draw();
  return gl::read_pixels({1, 1});
}

Finding draws_under_version(int version, const std::string& directive, Gpu& gpu) {
  const gl::Program program = gl::two_stage_program(
      gpu.driver, gl::for_this_context(gpu.driver, embedded::version_glsl), {.version = directive});
  program.use();
  glUniform1f(program.uniform("blue"), 0.75F);
  const int hundreds = version / 100;
  harness::expect_color(draw_pixel(gpu), {hundreds / 5.0, version % 100 / 100.0, 0.75, 0.5});
  return {};
}

Finding draws_with_builtin(std::string_view builtin, const std::string& directive, Gpu& gpu) {
  const auto source = [&](const char* stage) {
    return fmt::format("#version {}\n#define {}\n#define USE_{}\n{}", directive, stage, builtin,
                       gl::for_this_context(gpu.driver, embedded::legacy_glsl));
  };
  const gl::Program program{{GL_VERTEX_SHADER, source("VERTEX_SHADER")},
                            {GL_FRAGMENT_SHADER, source("FRAGMENT_SHADER")}};
  const reference::Color green(0, 1, 0, 1);
  const gl::Texture texture = gl::make_texture(gpu.driver, spec::format("rgba8"), reference::Image{green});
  program.use();
  harness::expect_color(draw_pixel(gpu), green);
  return {};
}

bool has_shaders(const gl::Driver& driver) { return driver.has(spec::rules::shaders); }

}  // namespace

void add_version_cases(std::vector<harness::Case>& cases) {
  const auto add_version = [&](int version, std::string_view suffix) {
    cases.push_back({fmt::format("glsl/{}{}", version, suffix),
                     std::bind_front(draws_under_version, version, fmt::format("{} {}", version, suffix)),
                     has_shaders});
  };
  for (const int version : spec::desktop_glsl_versions) add_version(version, "");
  add_version(100, "");
  for (const int version : {300, 310, 320}) add_version(version, "es");

  for (const auto& [slug, builtin] : spec::legacy_builtins) {
    for (const int version : spec::legacy_glsl_versions) {
      const std::string name = fmt::format("glsl/{}/{}", slug, version);
      cases.push_back({name, std::bind_front(draws_with_builtin, builtin, std::to_string(version))});
      cases.push_back({name + "-compatibility",
                       std::bind_front(draws_with_builtin, builtin, fmt::format("{} compatibility", version))});
    }
  }
}

}  // namespace glproof::probes
