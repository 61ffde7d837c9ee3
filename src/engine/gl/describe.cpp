#include "engine/gl/describe.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "core/report/device.hpp"
#include "core/spec/capabilities.hpp"
#include "engine/gl/enum_names.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::gl {
namespace {

std::string text_of(const GLubyte* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

std::vector<std::string> extensions_of(spec::Version version) {
  std::vector<std::string> names;
  if (version.major >= 3) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; ++i) names.push_back(text_of(glGetStringi(GL_EXTENSIONS, i)));
  } else {
    std::istringstream words(text_of(glGetString(GL_EXTENSIONS)));
    names.assign(std::istream_iterator<std::string>(words), {});
  }
  std::ranges::sort(names);
  return names;
}

/// A limit that the context lacks gives an error, and is left out. Of a pair, the second is kept: the top of a range,
/// or the height.
report::ByName<double> limits_of_context() {
  constexpr std::array whole{
      GLPROOF_NAMED(GL_MAX_TEXTURE_SIZE),
      GLPROOF_NAMED(GL_MAX_3D_TEXTURE_SIZE),
      GLPROOF_NAMED(GL_MAX_CUBE_MAP_TEXTURE_SIZE),
      GLPROOF_NAMED(GL_MAX_RECTANGLE_TEXTURE_SIZE),
      GLPROOF_NAMED(GL_MAX_ARRAY_TEXTURE_LAYERS),
      GLPROOF_NAMED(GL_MAX_TEXTURE_BUFFER_SIZE),
      GLPROOF_NAMED(GL_MAX_RENDERBUFFER_SIZE),
      GLPROOF_NAMED(GL_MAX_VIEWPORT_DIMS),
      GLPROOF_NAMED(GL_MAX_VIEWPORTS),
      GLPROOF_NAMED(GL_MAX_COLOR_ATTACHMENTS),
      GLPROOF_NAMED(GL_MAX_DRAW_BUFFERS),
      GLPROOF_NAMED(GL_MAX_SAMPLES),
      GLPROOF_NAMED(GL_MAX_INTEGER_SAMPLES),
      GLPROOF_NAMED(GL_MAX_COLOR_TEXTURE_SAMPLES),
      GLPROOF_NAMED(GL_MAX_DEPTH_TEXTURE_SAMPLES),
      GLPROOF_NAMED(GL_MAX_TEXTURE_UNITS),
      GLPROOF_NAMED(GL_MAX_TEXTURE_IMAGE_UNITS),
      GLPROOF_NAMED(GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS),
      GLPROOF_NAMED(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS),
      GLPROOF_NAMED(GL_MAX_IMAGE_UNITS),
      GLPROOF_NAMED(GL_MAX_VERTEX_ATTRIBS),
      GLPROOF_NAMED(GL_MAX_VERTEX_UNIFORM_COMPONENTS),
      GLPROOF_NAMED(GL_MAX_VERTEX_UNIFORM_VECTORS),
      GLPROOF_NAMED(GL_MAX_VERTEX_UNIFORM_BLOCKS),
      GLPROOF_NAMED(GL_MAX_VERTEX_OUTPUT_COMPONENTS),
      GLPROOF_NAMED(GL_MAX_VARYING_COMPONENTS),
      GLPROOF_NAMED(GL_MAX_VARYING_VECTORS),
      GLPROOF_NAMED(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS),
      GLPROOF_NAMED(GL_MAX_FRAGMENT_UNIFORM_VECTORS),
      GLPROOF_NAMED(GL_MAX_FRAGMENT_UNIFORM_BLOCKS),
      GLPROOF_NAMED(GL_MAX_FRAGMENT_INPUT_COMPONENTS),
      GLPROOF_NAMED(GL_MAX_UNIFORM_BLOCK_SIZE),
      GLPROOF_NAMED(GL_MAX_UNIFORM_BUFFER_BINDINGS),
      GLPROOF_NAMED(GL_MAX_SHADER_STORAGE_BLOCK_SIZE),
      GLPROOF_NAMED(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS),
      GLPROOF_NAMED(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS),
      GLPROOF_NAMED(GL_MAX_COMPUTE_SHARED_MEMORY_SIZE),
      GLPROOF_NAMED(GL_MAX_GEOMETRY_OUTPUT_VERTICES),
      GLPROOF_NAMED(GL_MAX_TESS_GEN_LEVEL),
      GLPROOF_NAMED(GL_MAX_CLIP_DISTANCES),
      GLPROOF_NAMED(GL_MAX_ELEMENTS_INDICES),
      GLPROOF_NAMED(GL_MAX_ELEMENTS_VERTICES),
      GLPROOF_NAMED(GL_MAX_LIGHTS),
      GLPROOF_NAMED(GL_SUBPIXEL_BITS),
  };
  constexpr std::array fractional{
      GLPROOF_NAMED(GL_ALIASED_POINT_SIZE_RANGE),   GLPROOF_NAMED(GL_POINT_SIZE_RANGE),
      GLPROOF_NAMED(GL_ALIASED_LINE_WIDTH_RANGE),   GLPROOF_NAMED(GL_MAX_TEXTURE_LOD_BIAS),
      GLPROOF_NAMED(GL_MAX_TEXTURE_MAX_ANISOTROPY),
  };
  report::ByName<double> limits;
  const auto query = [&]<class Number>(void(GLAD_API_PTR * get)(GLenum, Number*), const Named& limit) {
    std::array<Number, 2> values{};
    get(limit.value, values.data());
    if (take_error() == GL_NO_ERROR) limits[limit.name] = values[1] != 0 ? values[1] : values[0];
  };
  take_error();
  for (const Named& limit : whole) query(glGetIntegerv, limit);
  for (const Named& limit : fractional) query(glGetFloatv, limit);
  return limits;
}

}  // namespace

report::Context describe_context(Api api) {
  report::Context context{.api = api,
                          .vendor = text_of(glGetString(GL_VENDOR)),
                          .renderer = text_of(glGetString(GL_RENDERER)),
                          .version = text_of(glGetString(GL_VERSION)),
                          .glsl_version = text_of(glGetString(GL_SHADING_LANGUAGE_VERSION))};
  context.software = report::is_software_renderer(context.renderer);
  context.extensions = extensions_of(spec::parse_version(context.version));
  context.limits = limits_of_context();
  return context;
}

}  // namespace glproof::gl
