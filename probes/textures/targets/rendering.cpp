// Textures as targets.
#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "embedded/layered_glsl.hpp"
#include "probes/textures/model/checks.hpp"

namespace glproof::probes::textures {
namespace {

/// The upper right of an image, which no flip leaves in place.
Box corner_of(const Box& image) {
  const glm::ivec3 skipped(image.size.x / 2, image.size.y / 4, 0);
  return {image.level, image.origin + skipped, image.size - skipped};
}

void render(Gpu& gpu, const Target& target) {
  static const Rule any_level = gl() | es(3, 0) | es("OES_fbo_render_mipmap") | es1("OES_fbo_render_mipmap");
  KnownTexture texture = KnownTexture::mipmapped(gpu, {target.value});
  const gl::Framebuffer framebuffer;
  const std::vector<Box> images = texture.images();
  // Every other image at a time, so that a draw which strays into a neighbour shows.
  for (const std::size_t first : {0, 1}) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    for (std::size_t i = first; i < images.size(); i += 2) {
      if (images[i].level > 0 && !gpu.driver.has(any_level)) break;
      gl::attach(GL_COLOR_ATTACHMENT0, texture.object(), images[i].level, images[i].origin.z);
      gl::require_complete();
      if (i % 3 == 1) {
        const Color background = texture.fresh_color();
        clear_color(background);
        texture.note(images[i], background);
      }
      paint(gpu, texture, corner_of(images[i]));
      expect_read(gpu, texture.format(), texture.record(images[i]), "read from the FBO");
    }
    texture.expect_contents();
  }
}

// As shadow maps are made: in an FBO without colour.
void depth(Gpu& gpu, const Target& target) {
  KnownTexture texture(gpu, {target.value, "depth_component16"});
  texture.allocate(texture.whole());
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  constexpr GLenum none = GL_NONE;
  glDrawBuffers(1, &none);
  glReadBuffer(none);
  glEnable(GL_DEPTH_TEST);
  for (int layer = texture.size().z - 1; layer >= 0; --layer) {
    const Box image = texture.whole().in_layer(layer), corner = corner_of(image);
    const float drawn = 0.1F + 0.1F * static_cast<float>(layer);
    gl::attach(GL_DEPTH_ATTACHMENT, texture.object(), 0, layer);
    gl::require_complete();
    glClear(GL_DEPTH_BUFFER_BIT);
    glViewport(corner.origin.x, corner.origin.y, corner.size.x, corner.size.y);
    for (const float at : {drawn, 0.9F}) gpu.painter.paint(gl::quad(gpu.driver, 2 * at - 1), Color(0));
    texture.note(image, Color(1));
    texture.note(corner, Color(drawn));
  }
  texture.expect_contents();
}

struct LayerProgram : gl::Program {
  explicit LayerProgram(const gl::Driver& driver)
      : gl::Program{gl::portable_shader(driver, GL_VERTEX_SHADER, embedded::layered_glsl),
                    gl::portable_shader(driver, GL_GEOMETRY_SHADER, embedded::layered_glsl),
                    gl::portable_shader(driver, GL_FRAGMENT_SHADER, embedded::layered_glsl)} {}
};

void layered(Gpu& gpu, const Target& target) {
  KnownTexture texture = KnownTexture::mipmapped(gpu, {target.value});
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  const gl::Program& program = gpu.tool<LayerProgram>();
  program.use();
  for (const int level : {0, 1}) {
    const Box whole = texture.whole(level);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.object().id(), level);
    gl::require_complete();
    const Color background = texture.fresh_color();
    clear_color(background);
    texture.note(whole, background);
    for (int layer = 1 - level; layer < whole.size.z; ++layer) {
      const Box box = corner_of(whole.in_layer(layer));
      const Color color = texture.fresh_color();
      glUniform1i(program.uniform("layer"), layer);
      glUniform4fv(program.uniform("color"), 1, glm::value_ptr(glm::vec4(color)));
      glViewport(box.origin.x, box.origin.y, box.size.x, box.size.y);
      gpu.painter.quad().draw();
      texture.note(box, color);
    }
  }
  texture.expect_contents();
}

}  // namespace

Checks rendering_checks() {
  return for_each_target(
      "texture",
      {{"render",
        render,
        [](const Target& target) { return with_target(target.attaches); },
        {"Attaches each image of {} in turn, draws to part of it, reads it back, and samples them all.",
         "Draw to a 2D texture of its own, and copy that in with glCopyTexSubImage.",
         "What is drawn into {} is lost, or lands in another face, layer or level."}},
       {"depth",
        depth,
        [](const Target& target) { return target.exists & facilities().version_3; },
        {"Draws depth alone to each face or layer of {}, and samples them all.",
         "Keep the depth images side by side in a 2D texture.", "Shadow maps in {} are wrong or empty."},
        [](const Target& target) {
          return target.value == GL_TEXTURE_CUBE_MAP || target.value == GL_TEXTURE_2D_ARRAY;
        }},
       {"layered",
        layered,
        [](const Target& target) { return target.exists & ((gl(3, 2) & glsl(150)) | es(3, 2)); },
        {"Attaches all layers of {} at once, clears them, and picks each with gl_Layer in a geometry shader.",
         "Attach one layer at a time.", "Shadow maps and probes that fill {} in one pass are wrong."},
        [](const Target& target) { return target.layers != Layers::none; }}});
}

}  // namespace glproof::probes::textures
