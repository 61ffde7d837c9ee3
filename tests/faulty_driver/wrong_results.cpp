// Faults that give wrong pixels or wrong times.
#include <algorithm>
#include <chrono>
#include <optional>
#include <vector>

#include "fault.hpp"

namespace faulty {
namespace {

GLenum replaced(GLenum value) { return value == fault().subject_enum() ? fault().value_enum() : value; }

Hooks replace_enum() {
  return {
      hook("glTexImage2D",
           [](GLenum target, GLint level, GLenum internal, GLsizei width, GLsizei height, GLint border, GLenum format,
              GLenum type, const void* pixels) {
             REAL(glTexImage2D)(target, level, replaced(internal), width, height, border, format, type, pixels);
           }),
      hook("glTexParameteri",
           [](GLenum target, GLenum name, GLenum value) {
             REAL(glTexParameteri)
             (target, name, replaced(value));
           }),
      hook("glEnable",
           [](GLenum capability) {
             REAL(glEnable)
             (replaced(capability));
           }),
      hook("glReadPixels",
           [](GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels) {
             REAL(glReadPixels)(x, y, width, height, replaced(format), replaced(type), pixels);
           }),
      hook("glCheckFramebufferStatus", [](GLenum target) { return replaced(REAL(glCheckFramebufferStatus)(target)); }),
  };
}

Hooks wrong_blocks() {
  return {hook("glCompressedTexImage2D", [](GLenum target, GLint level, GLenum internal, GLsizei width, GLsizei height,
                                            GLint border, GLsizei size, const GLubyte* data) {
    std::vector<GLubyte> bytes(data, data + size);
    if (internal == fault().subject_enum())
      std::for_each(bytes.end() - 8, bytes.end(), [](GLubyte& byte) { byte ^= 0x55; });
    REAL(glCompressedTexImage2D)(target, level, internal, width, height, border, size, bytes.data());
  })};
}

Hooks wrong_pixels() {
  return {hook("glReadPixels",
               [](GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, GLubyte* pixels) {
                 REAL(glReadPixels)(x, y, width, height, format, type, pixels);
                 GLint buffer = 0;
                 if (reinterpret_cast<std::uintptr_t>(pixels) < 1U << 30)
                   REAL(glGetIntegerv)(GL_PIXEL_PACK_BUFFER_BINDING, &buffer);
                 const bool chosen = fault().subject.empty() || type == fault().subject_enum();
                 if (chosen && buffer == 0) pixels[type == GL_FLOAT ? 3 : 0] ^= 0x40;
               })};
}

Hooks edit_shaders() {
  return {hook("glShaderSource", [](GLuint shader, GLsizei count, const GLchar* const* strings, const GLint* lengths) {
    std::string source = joined_source(count, strings, lengths);
    const std::string &from = fault().subject, &to = fault().value;
    for (std::size_t at = source.find(from); at != std::string::npos; at = source.find(from, at + to.size()))
      source.replace(at, from.size(), to);
    const char* text = source.c_str();
    REAL(glShaderSource)(shader, 1, &text, nullptr);
  })};
}

bool is_not_nth_draw() {
  static unsigned count = 0;
  return ++count % fault().subject_enum() != 0;
}

using Clock = std::chrono::steady_clock;
std::optional<Clock::time_point> busy_since;

bool start_clock() {
  if (!busy_since) busy_since = Clock::now();
  return true;
}

/// Spins in glFinish for a share of the time since the first draw that it waits for.
Hooks slow_down() {
  Hooks hooks = on_draws<start_clock>();
  hooks.insert(hook("glFinish", [] {
    REAL(glFinish)();
    const Clock::time_point done = Clock::now();
    const auto extra = (done - busy_since.value_or(done)) * std::stod(fault().subject) / 100;
    while (Clock::now() - done < extra) continue;
    busy_since.reset();
  }));
  return hooks;
}

Hooks false_timer() {
  return {hook("glGetQueryObjectui64v", [](GLuint query, GLenum name, GLuint64* result) {
    REAL(glGetQueryObjectui64v)(query, name, result);
    if (name == GL_QUERY_RESULT)
      *result = static_cast<GLuint64>(static_cast<long double>(*result) * std::stod(fault().subject));
  })};
}

}  // namespace

Hooks result_hooks(const Fault& fault) {
  if (fault.kind == "ignore") return {hook(fault.subject.c_str(), [] {})};
  if (fault.kind == "replace") return replace_enum();
  if (fault.kind == "wrong-blocks") return wrong_blocks();
  if (fault.kind == "wrong-pixels") return wrong_pixels();
  if (fault.kind == "shader") return edit_shaders();
  if (fault.kind == "lose-draws") return on_draws<is_not_nth_draw>();
  if (fault.kind == "slow") return slow_down();
  if (fault.kind == "timer") return false_timer();
  return {};
}

}  // namespace faulty
