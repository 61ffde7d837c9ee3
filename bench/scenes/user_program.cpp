#include "bench/scenes/user_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "engine/gl/errors.hpp"
#include "probes/glsl/versions.hpp"

namespace glproof::scenes {
namespace {

bool offers(const gl::Driver& driver, const spec::GlslVersion& version) {
  return probes::version_check(version).is_offered(driver.capabilities());
}

gl::Program link(const gl::Driver& driver, const shader::Source& source, const spec::GlslVersion& version) try {
  if (!offers(driver, version)) {
    throw gl::Unsupported(probes::version_check(version).why_unsupported(driver.capabilities()));
  }
  return {{GL_VERTEX_SHADER, gl::for_this_context(driver, source.vertex_shader(version))},
          {GL_FRAGMENT_SHADER, gl::for_this_context(driver, source.fragment_shader(version))}};
} catch (const gl::Declined& refusal) {
  throw gl::Unsupported(source.rejection(refusal.log, version));
}

/// From the options, or by the names that Shadertoy, glslViewer and GLSL Sandbox use.
std::optional<glm::vec4> value_of(const std::string& name, const SceneOptions& options, const Frame& frame,
                                  int number) {
  if (const auto given = options.uniforms.find(name); given != options.uniforms.end()) {
    glm::vec4 value(0);
    std::ranges::copy(given->second, glm::value_ptr(value));
    return value;
  }
  const glm::vec2 size(frame.size.width, frame.size.height), mouse = glm::vec2(frame.pointer) * size;
  const auto is = [&](auto... names) { return ((name == std::string_view(names)) || ...); };
  if (is("iResolution", "iChannelResolution[0]", "u_resolution", "resolution")) return glm::vec4(size, 1, 0);
  if (is("iTime", "iChannelTime[0]", "u_time", "time")) return glm::vec4(frame.time);
  if (is("iFrame", "u_frame", "frame")) return glm::vec4(number);
  if (is("iTimeDelta", "u_delta")) return glm::vec4(1.0 / shader::frame_rate);
  if (is("iFrameRate")) return glm::vec4(shader::frame_rate);
  if (is("iMouse", "u_mouse")) return glm::vec4(mouse, frame.is_pressed ? mouse : -mouse);
  if (is("mouse")) return glm::vec4(frame.pointer, 0, 0);
  if (is("texel")) return glm::vec4(1.0F / size, 0, 0);
  return std::nullopt;
}

}  // namespace

shader::Source users_source(const Resources& resources, const SceneOptions& options) {
  return {resources.host().read_text(options.shader), options.shader};
}

UserProgram::UserProgram(const gl::Driver& driver, const shader::Source& source, const spec::GlslVersion& version)
    : program_(link(driver, source, version)), version_(source.directive(version)) {
  GLint count = 0;
  glGetProgramiv(program_.id(), GL_ACTIVE_UNIFORMS, &count);
  for (GLint index = 0; index < count; ++index) {
    std::array<char, 256> name{};
    GLint length = 0;
    GLenum type = GL_NONE;
    glGetActiveUniform(program_.id(), index, name.size(), nullptr, &length, &type, name.data());
    if (type != GL_SAMPLER_2D) uniforms_.push_back({name.data(), program_.uniform(name.data()), type});
  }
}

UserProgram UserProgram::best(const gl::Driver& driver, const shader::Source& source) {
  if (const auto& own = source.own_version(); own && offers(driver, *own)) return {driver, source, *own};
  std::vector<spec::GlslVersion> versions(spec::glsl_versions.rbegin(), spec::glsl_versions.rend());
  std::stable_partition(versions.begin(), versions.end(),
                        [&](const auto& version) { return version.is_es == is_es(driver.api()); });
  std::string shortest;  // of the logs, as the likeliest to be about the shader and not the version
  for (const spec::GlslVersion& version : versions) {
    try {
      if (offers(driver, version)) return {driver, source, version};
    } catch (const gl::Unsupported& rejected) {
      const std::string_view log = rejected.what();
      if (shortest.empty() || log.size() < shortest.size()) shortest = log;
    }
  }
  throw gl::Unsupported(shortest.empty() ? "this context has no GLSL" : shortest);
}

void UserProgram::Uniform::set(const glm::vec4& value) const {
  const glm::ivec4 whole(glm::clamp(value, -2e9F, 2e9F));
  const std::array floats{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
  const std::array wholes{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
  constexpr std::array<std::array<GLenum, 3>, 4> by_length{{{GL_FLOAT, GL_INT, GL_BOOL},
                                                            {GL_FLOAT_VEC2, GL_INT_VEC2, GL_BOOL_VEC2},
                                                            {GL_FLOAT_VEC3, GL_INT_VEC3, GL_BOOL_VEC3},
                                                            {GL_FLOAT_VEC4, GL_INT_VEC4, GL_BOOL_VEC4}}};
  for (std::size_t i = 0; i < by_length.size(); ++i) {
    if (type == by_length[i][0] || type == by_length[i][2]) floats[i](location, 1, glm::value_ptr(value));
    if (type == by_length[i][1]) wholes[i](location, 1, glm::value_ptr(whole));
  }
  if (type == GL_UNSIGNED_INT) glUniform1ui(location, whole.x);
}

std::vector<std::string> UserProgram::unset_uniforms(const SceneOptions& options) const {
  std::vector<std::string> unset;
  for (const Uniform& uniform : uniforms_) {
    if (!value_of(uniform.name, options, {}, 0) && !uniform.name.starts_with("gl_")) unset.push_back(uniform.name);
  }
  return unset;
}

void UserProgram::set_uniforms(const SceneOptions& options, const Frame& frame, int number) const {
  program_.use();
  for (const Uniform& uniform : uniforms_) {
    if (const auto value = value_of(uniform.name, options, frame, number)) uniform.set(*value);
  }
}

}  // namespace glproof::scenes
