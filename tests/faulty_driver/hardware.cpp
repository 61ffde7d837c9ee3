// Ways in which hardware differs from Mesa's software drivers. Most are legal, and must not be called faults.
#include <algorithm>
#include <cstring>
#include <regex>

#include "fault.hpp"

namespace faulty {
namespace {

void raise_an_error() { REAL(glEnable)(GL_NONE); }

void set_source(GLuint shader, const std::string& source) {
  const char* text = source.c_str();
  REAL(glShaderSource)(shader, 1, &text, nullptr);
}

/// Cuts the place of each sample between texels short to so many bits. It works from GLSL 1.30 and ES 3.00.
Hooks coarse_filter() {
  return {hook("glShaderSource", [](GLuint shader, GLsizei count, const GLchar* const* strings, const GLint* lengths) {
    const std::string grid = "(vec2(textureSize(s, 0)) * exp2(" + fault().subject + ".0))";
    const std::string coarse =
        "textureGrad(s, (floor((p) * " + grid + " - 0.002) + 0.002) / " + grid + ", dFdx(p), dFdy(p))";
    set_source(shader,
               std::regex_replace(joined_source(count, strings, lengths), std::regex("#define TEXTURE texture\n"),
                                  "#define TEXTURE(s, p) " + coarse + '\n'));
  })};
}

/// With multisampling off, a pixel's samples are all the same, as if a resolve took one of them.
Hooks one_sample_resolve() {
  return {hook("glRenderbufferStorageMultisample",
               [](GLenum target, GLsizei samples, GLenum internal, GLsizei width, GLsizei height) {
                 REAL(glRenderbufferStorageMultisample)(target, samples, internal, width, height);
                 REAL(glDisable)(GL_MULTISAMPLE);
               })};
}

Hooks ignore_samples() {
  return {hook("glRenderbufferStorageMultisample",
               [](GLenum target, GLsizei /*samples*/, GLenum internal, GLsizei width, GLsizei height) {
                 REAL(glRenderbufferStorage)(target, internal, width, height);
               })};
}

/// Lists a count that does not work, and NV_internalformat_sample_query to say what the subject says of it.
Hooks extra_sample_count() {
  static constexpr GLint extra = 64;
  return {
      hook("glGetStringi",
           [](GLenum name, GLuint index) {
             const char* text = reinterpret_cast<const char*>(REAL(glGetStringi)(name, index));
             return std::strcmp(text, "GL_KHR_no_error") == 0 ? "GL_NV_internalformat_sample_query" : text;
           }),
      hook("glGetInternalformativ",
           [](GLenum target, GLenum internal, GLenum name, GLsizei room, GLint* values) {
             if (name == GL_SAMPLES) {
               values[0] = extra;
               REAL(glGetInternalformativ)(target, internal, name, room - 1, values + 1);
             } else {
               REAL(glGetInternalformativ)(target, internal, name, room, values);
               if (name == GL_NUM_SAMPLE_COUNTS) ++*values;
             }
           }),
      hook("glGetInternalformatSampleivNV",
           [](GLenum /*target*/, GLenum /*internal*/, GLsizei samples, GLenum /*name*/, GLsizei /*room*/,
              GLint* value) { *value = samples != extra || fault().subject == "conformant" ? GL_TRUE : GL_FALSE; }),
  };
}

/// Names GL_BGRA with the subject as its preferred pair, and reads GL_BGRA only with the type that the value gives.
Hooks prefer_bgra() {
  return {
      hook("glGetIntegerv",
           [](GLenum name, GLint* values) {
             REAL(glGetIntegerv)(name, values);
             if (name == GL_IMPLEMENTATION_COLOR_READ_FORMAT) *values = GL_BGRA;
             if (name == GL_IMPLEMENTATION_COLOR_READ_TYPE) *values = static_cast<GLint>(fault().subject_enum());
           }),
      hook("glReadPixels",
           [](GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels) {
             if (format == GL_BGRA && type != fault().value_enum()) return raise_an_error();
             REAL(glReadPixels)(x, y, width, height, format, type, pixels);
           }),
  };
}

Hooks read_254() {
  return {hook("glReadPixels",
               [](GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, GLubyte* pixels) {
                 REAL(glReadPixels)(x, y, width, height, format, type, pixels);
                 if (format == GL_RGBA && type == GL_UNSIGNED_BYTE)
                   std::replace(pixels, pixels + std::ptrdiff_t{4} * width * height, 255, 254);
               })};
}

bool lists(const char* extension) { return fault().subject.find(extension) != std::string::npos; }

/// An ES 2.0 driver with just the extensions of the subject. Mesa's own twins stand in for NVIDIA's.
Hooks es2_with() {
  Hooks hooks{
      hook("glGetString",
           [](GLenum name) {
             if (name == GL_VERSION) return "OpenGL ES 2.0";
             if (name == GL_EXTENSIONS) return fault().subject.c_str();
             return reinterpret_cast<const char*>(REAL(glGetString)(name));
           }),
      hook("glGetIntegerv",
           [](GLenum name, GLint* values) {
             if (name == GL_GPU_DISJOINT_EXT && !lists("GL_EXT_disjoint_timer_query")) return raise_an_error();
             REAL(glGetIntegerv)(name, values);
           }),
      hook("glTexImage2D",
           [](GLenum target, GLint level, GLenum internal, GLsizei width, GLsizei height, GLint border, GLenum format,
              GLenum type, const void* pixels) {
             if (internal == GL_RGB && type == GL_UNSIGNED_INT_10F_11F_11F_REV) internal = GL_R11F_G11F_B10F;
             if (internal == GL_RGB && type == GL_UNSIGNED_INT_5_9_9_9_REV) internal = GL_RGB9_E5;
             REAL(glTexImage2D)(target, level, internal, width, height, border, format, type, pixels);
           }),
      hook("glShaderSource",
           [](GLuint shader, GLsizei count, const GLchar* const* strings, const GLint* lengths) {
             std::string source = joined_source(count, strings, lengths);
             if (!lists("GL_EXT_draw_buffers"))
               source = std::regex_replace(source, std::regex("GL_EXT_draw_buffers"), "GL_FAULTY_absent");
             set_source(shader, std::regex_replace(source, std::regex("GL_NV_draw_buffers"), "GL_EXT_draw_buffers"));
           }),
  };
  for (const std::string name : {"glDrawBuffers", "glQueryCounter", "glGetQueryObjectui64v"}) {
    hooks.emplace(name + "NV", real_function((name + "EXT").c_str()));
    if (!lists(name == "glDrawBuffers" ? "GL_EXT_draw_buffers" : "GL_EXT_disjoint_timer_query"))
      hooks.emplace(name + "EXT", raise_an_error);
  }
  return hooks;
}

}  // namespace

Hooks hardware_hooks(const Fault& chosen) {
  if (chosen.kind == "coarse-filter") return coarse_filter();
  if (chosen.kind == "one-sample-resolve") return one_sample_resolve();
  if (chosen.kind == "ignore-samples") return ignore_samples();
  if (chosen.kind == "extra-samples") return extra_sample_count();
  if (chosen.kind == "prefer-bgra") return prefer_bgra();
  if (chosen.kind == "read-254") return read_254();
  if (chosen.kind == "refuse") return {{chosen.subject, raise_an_error}};
  if (chosen.kind == "es2") return es2_with();
  return {};
}

}  // namespace faulty
