// Every probe prints its contexts' strings, extensions and limits. This one adds the checks that the limits are true.
#include <fmt/format.h>

#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

constexpr Color green{0, 1, 0, 1}, blue{0, 0, 1, 1};

/// Long and thin, both ways. A square of that side could take all the memory there is.
std::array<Size, 2> strips(double side) { return {{{static_cast<int>(side), 1}, {1, static_cast<int>(side)}}}; }

void paint_last_pixel(Gpu& gpu, Size size) {
  glViewport(size.width - 1, size.height - 1, 1, 1);
  gpu.painter.fill(green);
}

Observation texture_size(Gpu& gpu) {
  const spec::Format& format = spec::format("rgba8");
  const double side = gpu.driver.limit("GL_MAX_TEXTURE_SIZE");
  for (const Size size : strips(side)) {
    const gl::Texture texture = gl::make_texture(gpu.driver, format, Image(size, blue));
    if (gpu.driver.has(format.support.target) && side <= gpu.driver.limit("GL_MAX_RENDERBUFFER_SIZE")) {
      const gl::Framebuffer framebuffer = gl::make_framebuffer(texture);
      paint_last_pixel(gpu, size);
    } else {
      gl::upload_part(gpu.driver, texture, format, {green}, size.width - 1, size.height - 1);
    }
    const auto texel_at = [&](double coordinate) {
      return gpu.reader.sample(texture, {1, 1},
                               {.origin = glm::vec2(static_cast<float>(coordinate)), .extent = {0, 0}});
    };
    expect_color(texel_at(1), green, "the last texel of " + size_text(size));
    if (gpu.driver.has_highp())
      expect_color(texel_at(1 - 1.5 / side), blue, "the last texel but one of " + size_text(size));
  }
  return {side};
}

Observation renderbuffer_size(Gpu& gpu) {
  const double side = gpu.driver.limit("GL_MAX_RENDERBUFFER_SIZE");
  for (const Size size : strips(side)) {
    const gl::Renderbuffer storage = gl::color_renderbuffer(gpu.driver, size);
    const gl::Framebuffer framebuffer = gl::empty_framebuffer();
    gl::attach(GL_COLOR_ATTACHMENT0, storage);
    gl::require_complete();
    gl::begin_pass({1, 1});
    paint_last_pixel(gpu, size);
    expect_color(gl::read_pixels({1, 1}, {GL_RGBA, GL_UNSIGNED_BYTE}, size.width - 1, size.height - 1), green,
                 "the last pixel of " + size_text(size));
  }
  return {side};
}

}  // namespace

Checks limit_checks() {
  const char* affects =
      "Very large images and atlases are refused or cut off, though they are within the advertised limit.";
  return {
      {.id = {"limits", "texture-size"},
       .wording =
           {"Makes textures of GL_MAX_TEXTURE_SIZE by 1 and the reverse, and draws to and samples their last texel.",
            "Split the image into tiles of half the advertised size.", affects},
       .promised = rules::always,
       .run = texture_size},
      {.id = {"limits", "renderbuffer-size"},
       .wording =
           {"Makes renderbuffers of GL_MAX_RENDERBUFFER_SIZE by 1 and the reverse, and draws to their last pixel.",
            "Render in tiles of half the advertised size.", affects},
       .promised = gl(3, 0) | es(3, 0),
       .optional = rules::fbo,  // Before 3.0, a driver may call any particular FBO unsupported.
       .run = renderbuffer_size},
  };
}

}  // namespace glproof::probes
