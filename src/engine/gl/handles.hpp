#pragma once

#include <glad/gl.h>

#include <utility>

namespace glproof::gl {

/// Owns a GL object. The arguments are glad's pointers to its glGen and glDelete functions.
template <auto* generate, auto* destroy>
class Handle {
 public:
  Handle() { (*generate)(1, &id_); }
  Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Handle() {
    if (id_ != 0) (*destroy)(1, &id_);
  }

  [[nodiscard]] GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Texture = Handle<&glad_glGenTextures, &glad_glDeleteTextures>;
using Framebuffer = Handle<&glad_glGenFramebuffers, &glad_glDeleteFramebuffers>;
using Renderbuffer = Handle<&glad_glGenRenderbuffers, &glad_glDeleteRenderbuffers>;
using Buffer = Handle<&glad_glGenBuffers, &glad_glDeleteBuffers>;
using VertexArray = Handle<&glad_glGenVertexArrays, &glad_glDeleteVertexArrays>;
using Query = Handle<&glad_glGenQueries, &glad_glDeleteQueries>;

}  // namespace glproof::gl
