#pragma once

#include <glad/gl.h>

#include <utility>

namespace glproof::gl {

/// Owns a GL object. The arguments are glad's pointers to its glGen and glDelete functions.
template <auto* generate, auto* destroy>
class Handle {
 public:
  Handle() { (*generate)(1, &id_); }
  /// Takes over an object that a glCreate function made.
  explicit Handle(GLuint id) : id_(id) {}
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

using Framebuffer = Handle<&glad_glGenFramebuffers, &glad_glDeleteFramebuffers>;
using Renderbuffer = Handle<&glad_glGenRenderbuffers, &glad_glDeleteRenderbuffers>;
using Buffer = Handle<&glad_glGenBuffers, &glad_glDeleteBuffers>;
using VertexArray = Handle<&glad_glGenVertexArrays, &glad_glDeleteVertexArrays>;
using Query = Handle<&glad_glGenQueries, &glad_glDeleteQueries>;

/// GL ties a texture for good to the target that it is first bound to.
class Texture : public Handle<&glad_glGenTextures, &glad_glDeleteTextures> {
 public:
  Texture() = default;
  explicit Texture(GLenum target) : target_(target) {}
  Texture(GLenum target, GLuint created) : Handle(created), target_(target) {}
  Texture(Texture&&) = default;
  Texture& operator=(Texture&& other) noexcept {
    std::swap(target_, other.target_);
    Handle::operator=(std::move(other));
    return *this;
  }
  ~Texture() = default;

  [[nodiscard]] GLenum target() const { return target_; }
  void bind() const { glBindTexture(target_, id()); }

  /// The target by which calls name one of its images. A cube map's faces count from 0 as +X, -X, +Y, -Y, +Z, -Z.
  [[nodiscard]] GLenum image_target(int face = 0) const {
    return target_ == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target_;
  }

 private:
  GLenum target_ = GL_TEXTURE_2D;
};

}  // namespace glproof::gl
