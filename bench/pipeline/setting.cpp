#include "bench/pipeline/setting.hpp"

#include <fmt/format.h>

#include <array>

#include "bench/workloads/render_texture.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/gl/texture.hpp"
#include "probes/compressed/lookup.hpp"
#include "shader/model/images.hpp"
#include "shader/needs.hpp"

namespace glproof::pipeline {

void upload(const gl::Driver& driver, const gl::Texture& texture, const spec::Format& format,
            const shader::Pixels& pixels, int level, int layers) {
  const auto [internal, transfer, is_lossless] = spec::route(format, driver.capabilities());
  const bool is_ready = transfer.format == pixels.transfer().format && transfer.type == pixels.transfer().type;
  reference::Bytes repacked;
  if (!is_ready) {
    const auto color_at = [&](int x, int y) { return pixels.at(x, y); };
    repacked = reference::pack(reference::generate(pixels.size, color_at).texels, transfer);
  }
  const reference::Bytes& bytes = is_ready ? pixels.data : repacked;
  const int width = pixels.size.width, height = pixels.size.height / layers;
  texture.bind();
  if (texture.target() == GL_TEXTURE_3D) {
    glTexImage3D(GL_TEXTURE_3D, level, static_cast<GLint>(internal), width, height, layers, 0, transfer.format,
                 transfer.type, bytes.data());
  } else {
    for (int face = 0; face < layers; ++face) {
      glTexImage2D(texture.image_target(face), level, static_cast<GLint>(internal), width, height, 0, transfer.format,
                   transfer.type, &bytes[bytes.size() / layers * face]);
    }
  }
  gl::throw_on_error("uploading an image");
}

const Programs& Setting::programs() { return programs_ ? *programs_ : programs_.emplace(resources.driver(), model); }

void Setting::require(shader::Source source, const std::string& format, Size size) const {
  const spec::Capabilities& context = resources.driver().capabilities();
  for (const std::string& operation : shader::operations_for(model, source, size)) {
    const engine::Check& check = probes::find_format_check(format, operation);
    if (!check.is_offered(context)) throw gl::Unsupported(check.name() + ": " + check.why_unsupported(context));
  }
}

shader::Formats Setting::own_formats(Size whole) {
  const auto works = [&](int buffer, const char* format) {
    try {
      require({shader::Source::Kind::buffer, buffer}, format, shader::size_of(model.buffers[buffer], whole));
      const workloads::RenderTexture trial(resources, spec::format(format), {4, 4});
      return true;
    } catch (const gl::Unsupported&) {
      return false;
    } catch (const gl::Unavailable&) {
      return false;
    }
  };
  shader::Formats formats;
  for (int buffer = 0; buffer < std::ssize(model.buffers); ++buffer) {
    const std::string& own = model.buffers[buffer].format;
    formats.push_back(!own.empty()               ? own
                      : works(buffer, "rgba32f") ? "rgba32f"
                      : works(buffer, "rgba16f") ? "rgba16f"
                                                 : "rgba8");
  }
  return formats;
}

const gl::Texture& Setting::texture_for(const shader::Input& input, Size whole) {
  const shader::Image& image = model.images[input.source.index];
  const Size size = shader::size_of(image, whole);
  const std::tuple key(input.source.index, input.filter, input.wrap, size.width, size.height);
  if (const auto known = textures_.find(key); known != textures_.end()) return known->second;

  constexpr std::array<GLenum, 3> targets{GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D};
  const spec::Format& format = spec::format(image.format);
  require(input.source, image.format, size);
  if (image.shape == shader::Shape::volume) resources.require(spec::gl(1, 2) | spec::es(3, 0));
  const std::vector<shader::Level> levels = shader::levels_of(image, whole, uses_mipmaps(input.filter));
  const double limit = resources.driver().limit(shader::size_limit_for(image.shape));
  if (std::max({size.width, size.height, levels[0].layers}) > limit) {
    throw gl::Unavailable(
        fmt::format("{} is {}, too large for this device's limit of {} a side", image.name, size_text(size), limit));
  }
  resources.require_memory(2.0 * static_cast<double>(levels[0].pixels.data.size()));
  gl::Texture texture = gl::empty_texture(targets.at(static_cast<int>(image.shape)));
  for (int level = 0; level < std::ssize(levels); ++level)
    upload(resources.driver(), texture, format, levels[level].pixels, level, levels[level].layers);
  gl::set_sampling(texture, input.filter, input.wrap);
  return textures_.emplace(key, std::move(texture)).first->second;
}

}  // namespace glproof::pipeline
