#include "cases/run/offer.hpp"

#include <fmt/format.h>

#include "core/spec/rules.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::cases {
namespace {

using spec::compat;
using spec::es;
using spec::gl;
using spec::Rule;

void require(const Rule& rule, const gl::Driver& driver, std::string_view what) {
  if (driver.has(rule)) return;
  const std::string missing = rule.describe_missing(driver.capabilities());
  throw gl::Unsupported(missing.empty() ? fmt::format("{} lacks {}", name_of(driver.api()), what) : "needs " + missing);
}

void require_versions(const Requirements& asked, spec::GlslVersion glsl, const gl::Driver& driver) {
  if (asked.is_es != is_es(driver.api()))
    throw gl::Unsupported(asked.is_es ? "the case is for OpenGL ES" : "the case is for desktop OpenGL");
  const auto [major, minor] = asked.version;
  if (asked.is_es) {
    const Rule language = glsl.number < 300 ? es() : es(glsl.number / 100, glsl.number / 10 % 10);
    return require(es(major, minor) & language, driver, "GLSL ES " + glsl.directive());
  }
  const bool is_core = is_core_profile(driver.api());
  if (is_core && !asked.suits_core_profile()) throw gl::Unsupported("the case is for the compatibility profile");
  if (!is_core && asked.suits_core_profile() && asked.profile == Requirements::Profile::core)
    throw gl::Unsupported("the case is for the core profile");
  require(gl(major, minor) & spec::rules::shaders & spec::glsl(glsl.number), driver, "GLSL");
}

/// WebGL has its own names for ES's extensions.
bool has_extension(const std::string& name, const gl::Driver& driver) {
  return driver.lists(name) || (is_web(driver.api()) && driver.has(es(name.substr(std::string_view("GL_").size()))));
}

double binary_formats(const gl::Driver& driver) {
  GLint count = 0;
  if (driver.has(program_binaries())) glGetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &count);
  return count;
}

void require_limit(const LeastLimit& least, const gl::Driver& driver) {
  const bool counts_formats = least.name == "GL_NUM_PROGRAM_BINARY_FORMATS";
  if (!counts_formats && !driver.description().limits.contains(least.name))
    throw gl::Unavailable(fmt::format("glproof does not read the limit {} in this context", least.name));
  if ((counts_formats ? binary_formats(driver) : driver.limit(least.name)) < least.value)
    throw gl::Unsupported(fmt::format("needs a {} of {}", least.name, least.value));
}

void require_stage(GLenum stage, const gl::Driver& driver) {
  static const Rule geometry = gl(3, 2) | es(3, 2) | es("OES_geometry_shader") | es("EXT_geometry_shader");
  static const Rule tessellation = gl(4, 0) | gl("ARB_tessellation_shader") | es(3, 2);
  static const Rule compute = spec::rules::compute_shaders | gl("ARB_compute_shader");
  if (stage == GL_GEOMETRY_SHADER) require(geometry, driver, "geometry shaders");
  if (stage == GL_COMPUTE_SHADER) require(compute, driver, "compute shaders");
  if (stage == GL_TESS_CONTROL_SHADER || stage == GL_TESS_EVALUATION_SHADER)
    require(tessellation, driver, "tessellation");
}

/// A command must never call a function that the context lacks.
void require_command(const Command& command, const gl::Driver& driver) {
  static const Rule instancing = gl(3, 1) | es(3, 0), patches = gl(4, 0) | gl("ARB_tessellation_shader") | es(3, 2);
  static const Rule provoking = gl(3, 2) | gl("ARB_provoking_vertex"), legacy = compat();
  static const Rule doubles = gl(4, 0) | gl("ARB_gpu_shader_fp64"), oblongs = gl(2, 1) | es(3, 0);
  switch (command.verb) {
    case Verb::uniform:
      if (command.type.scalar == Scalar::twice) require(doubles, driver, "doubles");
      if (command.type.scalar == Scalar::unsigned_whole) require(spec::rules::integer_shaders, driver, "uint");
      if (command.type.is_matrix() && command.type.rows != command.type.columns)
        require(oblongs, driver, "matrices that are not square");
      return;
    case Verb::reload_binary:
      return require_binary_format(driver);
    case Verb::draw_instanced_rect:
    case Verb::draw_instanced_rect_ortho:
    case Verb::draw_arrays_instanced:
      return require(instancing, driver, "instancing");
    case Verb::draw_rect_patch:
    case Verb::draw_rect_ortho_patch:
    case Verb::patch_vertices:
      return require(patches, driver, "tessellation");
    case Verb::provoking_vertex:
      return require(provoking, driver, "glProvokingVertex");
    case Verb::shade_model:
    case Verb::ortho:
    case Verb::color:
    case Verb::texcoord:
    case Verb::clip_plane:
      return require(legacy, driver, "the fixed-function state that the case sets");
    default:
      return;
  }
}

}  // namespace

const Rule& program_binaries() {
  static const Rule rule = (gl(4, 1) | gl("ARB_get_program_binary") | es(3, 0)) & spec::native();
  return rule;
}

void require_binary_format(const gl::Driver& driver) {
  if (binary_formats(driver) == 0) throw gl::Unsupported("the driver has no format for program binaries");
}

void require_offered(const Case& given, const gl::Driver& driver) {
  const Requirements& asked = given.requirements;
  if (asked.glsl) require_versions(asked, *asked.glsl, driver);
  for (const std::string& name : asked.extensions) {
    if (!has_extension(name, driver)) throw gl::Unsupported("needs " + name);
  }
  for (const std::string& name : asked.absent_extensions) {
    if (has_extension(name, driver)) throw gl::Unsupported("the case is for drivers without " + name);
  }
  if (!given.unsupported.empty()) throw gl::Unavailable(given.unsupported);
  for (const LeastLimit& least : asked.limits) require_limit(least, driver);
  for (const Stage& stage : given.stages) require_stage(stage.stage, driver);
  for (const VertexData::Column& column : given.vertex_data.columns) {
    if (column.type.scalar != Scalar::single) require(spec::rules::integer_shaders, driver, "integer attributes");
  }
  for (const Command& command : given.commands) require_command(command, driver);
}

}  // namespace glproof::cases
