#include "probes/textures/model/compressed_layers.hpp"

#include <algorithm>

namespace glproof::probes::textures {
namespace {

const spec::CompressedFormat& compression(GLenum internal) {
  return *std::ranges::find(spec::compressed_formats(), internal, &spec::CompressedFormat::internal);
}

/// ANGLE's extensions for DXT, which promise no partial blocks, promise no layers or parts either.
Rule has_dxt5() {
  const spec::CompressedFormat& dxt5 = compression(GL_COMPRESSED_RGBA_S3TC_DXT5_EXT);
  return dxt5.partial_blocks() | (dxt5.texture & spec::webgl());
}

}  // namespace

Rule has_usual_compression() {
  return (gl() | es()) & (has_dxt5() | compression(GL_COMPRESSED_RGBA8_ETC2_EAC).texture);
}

const spec::CompressedFormat& usual_compression(const gl::Driver& driver) {
  // On ES, only ETC2 is promised for cube map arrays.
  const spec::CompressedFormat& etc2 = compression(GL_COMPRESSED_RGBA8_ETC2_EAC);
  const bool takes_etc2 = !driver.has(has_dxt5()) || (is_es(driver.api()) && driver.has(etc2.texture));
  return takes_etc2 ? etc2 : compression(GL_COMPRESSED_RGBA_S3TC_DXT5_EXT);
}

CompressedLayers::CompressedLayers(const spec::CompressedFormat& format, glm::ivec3 size) : internal(format.internal) {
  // The layers are bands of one tall image.
  reference::KnownImage image = reference::known_image(format, {size.x, size.y * size.z});
  bytes = std::move(image.bytes);
  texels.size = size;
  texels.texels = std::move(image.texels.texels);
}

void CompressedLayers::define(KnownTexture& texture) const {
  const glm::ivec3 size = texels.size;
  const auto length = static_cast<GLsizei>(bytes.size()), face_length = length / size.z;
  texture.object().bind();
  if (texture.target().dimensions == 3)
    glCompressedTexImage3D(texture.target().value, 0, internal, size.x, size.y, size.z, 0, length, bytes.data());
  for (int face = 0; texture.target().dimensions == 2 && face < size.z; ++face) {
    glCompressedTexImage2D(texture.object().image_target(face), 0, internal, size.x, size.y, 0, face_length,
                           &bytes.at(face * face_length));
  }
  gl::throw_on_error("glCompressedTexImage");
  texture.note(texture.whole(), texels);
}

void CompressedLayers::update(KnownTexture& texture, glm::ivec3 origin) const {
  const glm::ivec3 size = texels.size;
  const auto length = static_cast<GLsizei>(bytes.size()), face_length = length / size.z;
  texture.object().bind();
  if (texture.target().dimensions == 3) {
    glCompressedTexSubImage3D(texture.target().value, 0, origin.x, origin.y, origin.z, size.x, size.y, size.z, internal,
                              length, bytes.data());
  }
  for (int face = 0; texture.target().dimensions == 2 && face < size.z; ++face) {
    glCompressedTexSubImage2D(texture.object().image_target(origin.z + face), 0, origin.x, origin.y, size.x, size.y,
                              internal, face_length, &bytes.at(face * face_length));
  }
  gl::throw_on_error("glCompressedTexSubImage");
  texture.note({0, origin, size}, texels);
}

}  // namespace glproof::probes::textures
