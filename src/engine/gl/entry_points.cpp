#include "engine/gl/entry_points.hpp"

#include "core/base/error.hpp"
#include "core/spec/pipeline_rules.hpp"
#include "core/spec/rules.hpp"

namespace glproof::gl {
namespace {

/// Loads functions under their names plus one suffix.
struct Aliaser {
  const Context& context;
  std::string suffix;

  template <class Function>
  void operator()(Function& pointer, const char* name) const {
    pointer = reinterpret_cast<Function>(context.function((name + suffix).c_str()));
  }
};

#define GLPROOF_ALIAS(name) alias(glad_##name, #name)

void alias_framebuffers(const Aliaser& alias) {
  GLPROOF_ALIAS(glGenFramebuffers);
  GLPROOF_ALIAS(glDeleteFramebuffers);
  GLPROOF_ALIAS(glBindFramebuffer);
  GLPROOF_ALIAS(glCheckFramebufferStatus);
  GLPROOF_ALIAS(glFramebufferTexture2D);
  GLPROOF_ALIAS(glFramebufferRenderbuffer);
  GLPROOF_ALIAS(glGenRenderbuffers);
  GLPROOF_ALIAS(glDeleteRenderbuffers);
  GLPROOF_ALIAS(glBindRenderbuffer);
  GLPROOF_ALIAS(glRenderbufferStorage);
  GLPROOF_ALIAS(glGetRenderbufferParameteriv);
  GLPROOF_ALIAS(glRenderbufferStorageMultisample);
  GLPROOF_ALIAS(glBlitFramebuffer);
  GLPROOF_ALIAS(glGenerateMipmap);
}

void alias_queries(const Aliaser& alias) {
  GLPROOF_ALIAS(glGenQueries);
  GLPROOF_ALIAS(glDeleteQueries);
  GLPROOF_ALIAS(glBeginQuery);
  GLPROOF_ALIAS(glEndQuery);
  GLPROOF_ALIAS(glQueryCounter);
  GLPROOF_ALIAS(glGetQueryiv);
  GLPROOF_ALIAS(glGetQueryObjectui64v);
}

/// The functions that go with core/spec/pipeline_rules.hpp.
void alias_pipeline(const Driver& driver, const Context& context) {
  using spec::es, spec::gl;
  // Where an extension is all that the context has, its vendor's name is the suffix.
  const auto from = [&](std::string_view extension, const spec::Rule& core, const auto& load) {
    if (driver.has(core) || !driver.has(gl(extension) | es(extension) | spec::es1(extension))) return;
    load(Aliaser{context, std::string(extension.substr(0, extension.find('_')))});
  };
  for (const char* extension : {"ARB_instanced_arrays", "ANGLE_instanced_arrays", "EXT_instanced_arrays"}) {
    from(extension, gl(3, 3) | es(3, 0), [](const Aliaser& alias) {
      GLPROOF_ALIAS(glVertexAttribDivisor);
      GLPROOF_ALIAS(glDrawArraysInstanced);
      GLPROOF_ALIAS(glDrawElementsInstanced);
    });
  }
  for (const char* extension : {"OES_draw_elements_base_vertex", "EXT_draw_elements_base_vertex"}) {
    from(extension, gl() | es(3, 2), [](const Aliaser& alias) {
      GLPROOF_ALIAS(glDrawElementsBaseVertex);
      GLPROOF_ALIAS(glDrawRangeElementsBaseVertex);
      GLPROOF_ALIAS(glDrawElementsInstancedBaseVertex);
    });
  }
  from("EXT_base_instance", gl(), [](const Aliaser& alias) {
    GLPROOF_ALIAS(glDrawArraysInstancedBaseInstance);
    GLPROOF_ALIAS(glDrawElementsInstancedBaseInstance);
    GLPROOF_ALIAS(glDrawElementsInstancedBaseVertexBaseInstance);
  });
  from("EXT_multi_draw_arrays", gl(), [](const Aliaser& alias) {
    GLPROOF_ALIAS(glMultiDrawArrays);
    GLPROOF_ALIAS(glMultiDrawElements);
  });
  from("EXT_multi_draw_indirect", gl(), [](const Aliaser& alias) {
    GLPROOF_ALIAS(glMultiDrawArraysIndirect);
    GLPROOF_ALIAS(glMultiDrawElementsIndirect);
  });
  from("OES_vertex_array_object", gl() | es(3, 0), [](const Aliaser& alias) {
    GLPROOF_ALIAS(glGenVertexArrays);
    GLPROOF_ALIAS(glDeleteVertexArrays);
    GLPROOF_ALIAS(glBindVertexArray);
  });
  from("OES_mapbuffer", gl(), [](const Aliaser& alias) { GLPROOF_ALIAS(glMapBuffer); });
  from("OES_mapbuffer", gl() | es(3, 0), [](const Aliaser& alias) { GLPROOF_ALIAS(glUnmapBuffer); });
  from("EXT_map_buffer_range", gl() | es(3, 0), [](const Aliaser& alias) {
    GLPROOF_ALIAS(glMapBufferRange);
    GLPROOF_ALIAS(glFlushMappedBufferRange);
  });
  from("EXT_buffer_storage", gl(), [](const Aliaser& alias) { GLPROOF_ALIAS(glBufferStorage); });
  from("OES_blend_subtract", gl() | es(), [](const Aliaser& alias) { GLPROOF_ALIAS(glBlendEquation); });
  from("OES_blend_func_separate", gl() | es(), [](const Aliaser& alias) { GLPROOF_ALIAS(glBlendFuncSeparate); });
  from("KHR_blend_equation_advanced", es(3, 2), [](const Aliaser& alias) { GLPROOF_ALIAS(glBlendBarrier); });
  from("OES_draw_buffers_indexed", gl() | es(3, 2), [](const Aliaser& alias) {
    GLPROOF_ALIAS(glEnablei);
    GLPROOF_ALIAS(glBlendFunci);
    GLPROOF_ALIAS(glBlendEquationi);
    GLPROOF_ALIAS(glColorMaski);
  });
  from("EXT_clip_control", gl(), [](const Aliaser& alias) { GLPROOF_ALIAS(glClipControl); });
  from("EXT_occlusion_query_boolean", gl() | es(3, 0), [](const Aliaser& alias) {
    alias_queries(alias);
    GLPROOF_ALIAS(glGetQueryObjectuiv);
  });
}

}  // namespace

void load_entry_points(Api api, const Context& context) {
  const auto load = is_es1(api) ? gladLoadGLES1UserPtr : is_es(api) ? gladLoadGLES2UserPtr : gladLoadGLUserPtr;
  const auto find = [](void* source, const char* name) { return static_cast<const Context*>(source)->function(name); };
  if (load(find, const_cast<Context*>(&context)) == 0) throw NoContext("the context has no readable GL_VERSION");
  if (glad_glActiveTexture == nullptr) throw NoContext("glproof needs OpenGL 1.3 or later");
}

void alias_entry_points(const Driver& driver, const Context& context) {
  namespace rules = spec::rules;
  const bool es = is_es(driver.api());
  const spec::Version version = driver.capabilities().version;
  const auto use = [&](const char* suffix) { return Aliaser{context, suffix}; };

  alias_pipeline(driver, context);
  if (!driver.has(rules::core_fbo)) alias_framebuffers(use(es ? "OES" : "EXT"));
  if (es && driver.has(rules::timer_query)) alias_queries(use("EXT"));
  if (driver.has(rules::nv_timer_query) && !driver.has(rules::timer_query)) {
    alias_queries(use("EXT"));
    use("NV")(glad_glQueryCounter, "glQueryCounter");
    use("NV")(glad_glGetQueryObjectui64v, "glGetQueryObjectui64v");
  }
  if (!es && version < spec::Version{3, 3} && !driver.lists("GL_ARB_timer_query")) {
    use("EXT")(glad_glGetQueryObjectui64v, "glGetQueryObjectui64v");
  }
  if (version < spec::Version{3, 0}) use("ARB")(glad_glClampColor, "glClampColor");
  if (es && version < spec::Version{3, 0})
    use(driver.has(spec::es("EXT_draw_buffers")) ? "EXT" : "NV")(glad_glDrawBuffers, "glDrawBuffers");
  if (es && version < spec::Version{3, 2}) use("KHR")(glad_glDebugMessageCallback, "glDebugMessageCallback");
  if (version < (es ? spec::Version{3, 2} : spec::Version{4, 5})) {
    const char* es_suffix = driver.lists("GL_EXT_robustness") ? "EXT" : "KHR";
    use(es ? es_suffix : "ARB")(glad_glGetGraphicsResetStatus, "glGetGraphicsResetStatus");
  }
  if (driver.has(spec::webgl(2))) use("")(glad_glGetBufferSubData, "glGetBufferSubData");
  if (driver.lists("GL_NV_texture_barrier")) use("NV")(glad_glTextureBarrier, "glTextureBarrier");
}

}  // namespace glproof::gl
