// The calls that change a KnownTexture.
#include <algorithm>
#include <glm/common.hpp>

#include "core/reference/transfer.hpp"
#include "probes/textures/model/known_texture.hpp"

namespace glproof::probes::textures {
namespace {

gl::Texture new_texture(GLenum target, Calls calls) {
  if (calls == Calls::bound) return gl::Texture(target);
  GLuint id = 0;
  glCreateTextures(target, 1, &id);
  return {target, id};
}

/// Calls `send` with the bytes of each face in turn, or of all the box if it has none.
template <class Send>
void send_by_faces(bool has_faces, const Box& box, const Block<Color>& texels, spec::Transfer transfer, Send send) {
  if (!has_faces) return send(box, reference::pack(texels.texels, transfer).data());
  for (int face = 0; face < box.size.z; ++face) {
    const Block<Color> image = texels.part(Box{0, glm::ivec3(0), box.size}.in_layer(face));
    send(box.in_layer(box.origin.z + face), reference::pack(image.texels, transfer).data());
  }
}

/// GL names no filter for making a level. This allows any that mixes the texels below one and their next neighbours.
Range reduced(const Block<Range>& below, glm::ivec3 place, bool halves_layers) {
  glm::ivec3 first = 2 * place - 1, last = 2 * place + 2;
  if (!halves_layers) first.z = last.z = place.z;
  first = glm::max(first, 0);
  last = glm::min(last, below.size - 1);
  Range range = below.at(first);
  for_each_place(last - first + 1, [&](glm::ivec3 step) { range = hull(range, below.at(first + step)); });
  return range;
}

}  // namespace

KnownTexture::KnownTexture(Gpu& context, const Shape& shape, Calls calls)
    : gpu_(&context),
      target_(&textures::target(shape.target)),
      calls_(calls),
      object_(new_texture(shape.target, calls)) {
  reshape(shape);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) set(filter, GL_NEAREST);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) set(axis, GL_CLAMP_TO_EDGE);
}

KnownTexture KnownTexture::filled(Gpu& context, const Shape& shape) {
  KnownTexture texture(context, shape);
  texture.define(texture.whole());
  return texture;
}

KnownTexture KnownTexture::mipmapped(Gpu& context, const Shape& shape) {
  KnownTexture texture(context, shape);
  for (int level = 0; level < texture.level_count(); ++level) texture.define(texture.whole(level));
  texture.use_levels();
  return texture;
}

void KnownTexture::set(GLenum parameter, GLint value) {
  if (calls_ == Calls::direct) return glTextureParameteri(object_.id(), parameter, value);
  object_.bind();
  glTexParameteri(target_->value, parameter, value);
}

void KnownTexture::use_levels() {
  if (target_->has_levels()) set(GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
  last_ = level_count() - 1;
}

void KnownTexture::use_levels(int base, int last) {
  use_levels();
  set(GL_TEXTURE_BASE_LEVEL, base_ = base);
  set(GL_TEXTURE_MAX_LEVEL, last_ = last);
}

void KnownTexture::tex_image(const Box& box, const void* pixels, std::optional<spec::Transfer> transfer) const {
  const auto [format, type] = transfer.value_or(route().transfer);
  const auto internal = static_cast<GLint>(route().internal);
  const GLenum image = object_.image_target(box.origin.z);
  const glm::ivec3 size = box.size;
  object_.bind();
  if (target_->dimensions == 1) glTexImage1D(image, box.level, internal, size.x, 0, format, type, pixels);
  if (target_->dimensions == 2) glTexImage2D(image, box.level, internal, size.x, size.y, 0, format, type, pixels);
  if (target_->dimensions == 3)
    glTexImage3D(image, box.level, internal, size.x, size.y, size.z, 0, format, type, pixels);
  gl::throw_on_error("glTexImage");
}

void KnownTexture::tex_sub_image(const Box& box, const void* pixels, std::optional<spec::Transfer> transfer) const {
  const auto [format, type] = transfer.value_or(route().transfer);
  const bool is_direct = calls_ == Calls::direct;
  const GLuint image = is_direct ? object_.id() : object_.image_target(box.origin.z);
  const glm::ivec3 at = box.origin, size = box.size;
  if (!is_direct) object_.bind();
  // The direct-state calls take a cube's faces as layers.
  if (target_->dimensions == 3 || (is_direct && target_->layers == Layers::faces)) {
    (is_direct ? glTextureSubImage3D : glTexSubImage3D)(image, box.level, at.x, at.y, at.z, size.x, size.y, size.z,
                                                        format, type, pixels);
  } else if (target_->dimensions == 2) {
    (is_direct ? glTextureSubImage2D : glTexSubImage2D)(image, box.level, at.x, at.y, size.x, size.y, format, type,
                                                        pixels);
  } else {
    (is_direct ? glTextureSubImage1D : glTexSubImage1D)(image, box.level, at.x, size.x, format, type, pixels);
  }
  gl::throw_on_error(is_direct ? "glTextureSubImage" : "glTexSubImage");
}

void KnownTexture::define(const Box& box, const Block<Color>& texels) {
  send_by_faces(target_->layers == Layers::faces, box, texels, route().transfer,
                [&](const Box& part, const void* pixels) { tex_image(part, pixels); });
  note(box, texels);
}

void KnownTexture::update(const Box& box, const Block<Color>& texels) {
  send_by_faces(target_->layers == Layers::faces && calls_ == Calls::bound, box, texels, route().transfer,
                [&](const Box& part, const void* pixels) { tex_sub_image(part, pixels); });
  note(box, texels);
}

void KnownTexture::allocate(const Box& box) {
  if (target_->layers != Layers::faces) tex_image(box, nullptr);
  for (int face = 0; target_->layers == Layers::faces && face < box.size.z; ++face)
    tex_image(box.in_layer(box.origin.z + face), nullptr);
  note_undefined(box);
}

void KnownTexture::allocate_storage(int levels) {
  const bool is_direct = calls_ == Calls::direct;
  const GLuint texture = is_direct ? object_.id() : target_->value;
  const GLenum internal = format_->internal;
  const glm::ivec3 first = size();
  if (!is_direct) object_.bind();
  if (target_->dimensions == 1) (is_direct ? glTextureStorage1D : glTexStorage1D)(texture, levels, internal, first.x);
  if (target_->dimensions == 2)
    (is_direct ? glTextureStorage2D : glTexStorage2D)(texture, levels, internal, first.x, first.y);
  if (target_->dimensions == 3)
    (is_direct ? glTextureStorage3D : glTexStorage3D)(texture, levels, internal, first.x, first.y, first.z);
  gl::throw_on_error(is_direct ? "glTextureStorage" : "glTexStorage");
  levels_.resize(levels);
}

void KnownTexture::generate() {
  calls_ == Calls::direct ? glGenerateTextureMipmap(object_.id()) : gl::generate_mipmaps(object_);
  for (int level = base_ + 1; level <= last_; ++level) {
    Block<Range>& made = levels_.at(level);
    for_each_place(made.size, [&](glm::ivec3 place) {
      const Range mixed = reduced(levels_.at(level - 1), place, target_->layers == Layers::slices);
      made.at(place) = {within(mixed.low).low, within(mixed.high).high};
    });
  }
}

}  // namespace glproof::probes::textures
