// Faults between a buffer and the target: calls that lose or change one argument.
#include <cstring>
#include <tuple>
#include <vector>

#include "fault.hpp"

namespace faulty {
namespace {

/// Calls the function that the fault names, with the argument at that place made zero.
template <class Function, int place>
struct Dropping;

template <int place, class Result, class... Arguments>
struct Dropping<Result (*)(Arguments...), place> {
  static Result call(Arguments... arguments) {
    std::tuple<Arguments...> changed(arguments...);
    std::get<place>(changed) = {};
    return std::apply(reinterpret_cast<Result (*)(Arguments...)>(real_function(fault().subject.c_str())), changed);
  }
};

#define DROPPING(name, place) \
  { #name, reinterpret_cast < GLADapiproc>(&Dropping <decltype(glad_##name), place>::call) }

/// Of each function, the argument that ordinary use leaves at zero, so that a driver could lose it unnoticed.
Hooks drop_argument(const std::string& function) {
  const Hooks all{
      DROPPING(glBindBufferRange, 3),
      DROPPING(glBufferSubData, 1),
      DROPPING(glNamedBufferSubData, 1),
      DROPPING(glMapBufferRange, 1),
      DROPPING(glCopyBufferSubData, 2),
      DROPPING(glDrawArrays, 1),
      DROPPING(glDrawElements, 3),
      DROPPING(glDrawElementsBaseVertex, 4),
      DROPPING(glDrawElementsIndirect, 2),
      DROPPING(glVertexAttribPointer, 3),
      DROPPING(glBindVertexBuffer, 2),
      DROPPING(glBindImageTexture, 4),
      DROPPING(glDispatchComputeIndirect, 0),
      DROPPING(glPolygonOffset, 0),
      DROPPING(glVertexArrayVertexBuffer, 3),
  };
  const auto found = all.find(function);
  return found == all.end() ? Hooks() : Hooks{*found};
}

GLenum swapped(GLenum value) { return value == fault().subject_enum() ? fault().value_enum() : value; }

Hooks replace_state() {
  return {
      hook("glBlendFunc",
           [](GLenum from, GLenum onto) {
             REAL(glBlendFunc)
             (swapped(from), swapped(onto));
           }),
      hook("glBlendEquation",
           [](GLenum equation) {
             REAL(glBlendEquation)
             (swapped(equation));
           }),
      hook("glDepthFunc",
           [](GLenum function) {
             REAL(glDepthFunc)
             (swapped(function));
           }),
      hook("glLogicOp",
           [](GLenum operation) {
             REAL(glLogicOp)
             (swapped(operation));
           }),
      hook("glStencilFunc",
           [](GLenum function, GLint value, GLuint mask) {
             REAL(glStencilFunc)
             (swapped(function), value, mask);
           }),
      hook("glStencilOp",
           [](GLenum fail, GLenum hidden, GLenum pass) {
             REAL(glStencilOp)
             (swapped(fail), swapped(hidden), swapped(pass));
           }),
      hook("glDrawArrays",
           [](GLenum mode, GLint first, GLsizei count) {
             REAL(glDrawArrays)
             (swapped(mode), first, count);
           }),
      hook("glTexStorage2D",
           [](GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
             REAL(glTexStorage2D)(target, levels, swapped(format), width, height);
           }),
  };
}

/// Loses the second half of each upload of that many bytes or more.
Hooks cut_uploads() {
  static const auto cut = [](const void* data, GLsizeiptr size) {
    std::vector<GLubyte> bytes(size);
    std::memcpy(bytes.data(), data, size >= fault().subject_enum() ? size / 2 : size);
    return bytes;
  };
  return {
      hook("glBufferData",
           [](GLenum target, GLsizeiptr size, const void* data, GLenum usage) {
             REAL(glBufferData)(target, size, data == nullptr ? nullptr : cut(data, size).data(), usage);
           }),
      hook("glBufferSubData",
           [](GLenum target, GLintptr offset, GLsizeiptr size, const void* data) {
             REAL(glBufferSubData)(target, offset, size, cut(data, size).data());
           }),
  };
}

}  // namespace

Hooks pipeline_hooks(const Fault& chosen) {
  if (chosen.kind == "drop-argument") return drop_argument(chosen.subject);
  if (chosen.kind == "replace-state") return replace_state();
  if (chosen.kind == "cut-uploads") return cut_uploads();
  return {};
}

}  // namespace faulty
