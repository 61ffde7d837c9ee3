#include "probes/textures/model/surface.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <set>

#include "engine/gl/blitter.hpp"
#include "engine/gl/state.hpp"

namespace glproof::probes::textures {
namespace {

void aim_at(const Box& box) { glViewport(box.origin.x, box.origin.y, box.size.x, box.size.y); }

void paint_at_depth(Gpu& gpu, const Box& box, const Color& color, double depth) {
  aim_at(box);
  // Not quite on the near or the far plane, where clipping could go either way.
  gpu.painter.paint(gl::quad(gpu.driver, std::clamp(static_cast<float>(2 * depth - 1), -0.99F, 0.99F)), color);
}

}  // namespace

gl::Framebuffer framebuffer_of(const KnownTexture& texture, const Box& image) {
  gl::Framebuffer framebuffer = gl::empty_framebuffer();
  gl::attach(GL_COLOR_ATTACHMENT0, texture.object(), image.level, image.origin.z);
  gl::require_complete();
  return framebuffer;
}

void paint(Gpu& gpu, const Box& box, const Color& color, gl::Numbers numbers) {
  aim_at(box);
  gpu.painter.fill(color, numbers);
}

void paint(Gpu& gpu, KnownTexture& texture, const Box& box) {
  const Color color = texture.fresh_color();
  paint(gpu, box, color, gl::numbers_of(texture.format()));
  texture.note(box, color);
}

void scissor(const Box& box) {
  glEnable(GL_SCISSOR_TEST);
  glScissor(box.origin.x, box.origin.y, box.size.x, box.size.y);
}

void clear_color(const Color& color, gl::Numbers numbers) {
  if (numbers == gl::Numbers::unsigned_whole) return glClearBufferuiv(GL_COLOR, 0, glm::value_ptr(glm::uvec4(color)));
  if (numbers == gl::Numbers::signed_whole) return glClearBufferiv(GL_COLOR, 0, glm::value_ptr(glm::ivec4(color)));
  const glm::vec4 floats(color);
  glClearColor(floats.r, floats.g, floats.b, floats.a);
  glClear(GL_COLOR_BUFFER_BIT);
}

void show(Gpu& gpu, const KnownTexture& texture) {
  aim_at(texture.whole());
  texture.object().bind();
  gpu.tool<gl::Blitter>().show();
}

Range with_missing_channels(const spec::Format& format, Range stored) {
  for (int channel = 0; channel < 4; ++channel) {
    if (format.bits[channel] == 0) stored.low[channel] = stored.high[channel] = channel == 3 ? 1 : 0;
  }
  return stored;
}

void expect_read(const Gpu& gpu, const spec::Format& format, const Block<Range>& stored, std::string_view what) {
  const spec::Transfer transfer = spec::read_transfer(format, gpu.driver.capabilities());
  const double rounding = format.is_integer() ? 0 : transfer.type == GL_UNSIGNED_BYTE ? 1.001 / 255 : 1e-5;
  const auto as_read = [&](int x, int y) {
    return with_missing_channels(format, stored.at({x, y, 0})).widened(Color(rounding));
  };
  expect(gl::read_pixels(flat(stored.size), transfer), reference::generate(flat(stored.size), as_read), what);
}

gl::Renderbuffer attach_depth_stencil(const spec::Format& format, Size size) {
  gl::Renderbuffer storage = gl::make_renderbuffer(format.internal, size);
  for (const GLenum point : gl::attachment_points(format)) gl::attach(point, storage);
  return storage;
}

void blit(const gl::Framebuffer& from, const gl::Framebuffer& to, const Box& box, GLbitfield buffers) {
  const glm::ivec3 low = box.origin, high = box.origin + box.size;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.id());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.id());
  glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y, buffers, GL_NEAREST);
  gl::throw_on_error("glBlitFramebuffer");
}

int some_samples(const gl::Driver& driver) {
  const int samples = std::min(4, static_cast<int>(driver.limit("GL_MAX_SAMPLES")));
  if (samples < 2) throw gl::Unavailable("GL_MAX_SAMPLES is below 2");
  return samples;
}

Multisampled::Multisampled(const Gpu& gpu, Size size)
    : storage(gl::make_renderbuffer(GL_RGBA8, size, some_samples(gpu.driver))) {
  gl::attach(GL_COLOR_ATTACHMENT0, storage);
  gl::require_complete();
}

Surface::Surface(Gpu& context, const char* color_format, const char* depth_format, glm::ivec3 size)
    : color(KnownTexture::filled(context, {GL_TEXTURE_2D, color_format, size})),
      framebuffer(framebuffer_of(color, color.whole())),
      depths(size, 0),
      stencils(size, 0),
      gpu_(&context) {
  if (depth_format == nullptr) return;
  depth_format_ = &spec::format(depth_format);
  depth_storage = attach_depth_stencil(*depth_format_, flat(size));
  gl::require_complete();
  draw_patches();
}

void Surface::draw(const Box& box, double depth, int stencil) {
  bind();
  if (depth_format_ == nullptr) return paint(*gpu_, color, box);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_ALWAYS);
  glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_ALWAYS, stencil, 0xff);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  const Color paint = color.fresh_color();
  paint_at_depth(*gpu_, box, paint, depth);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_STENCIL_TEST);
  color.note(box, paint);
  note_depth(box, depth);
  note_stencil(box, stencil);
}

void Surface::draw_patches() {
  const glm::ivec3 size = whole().size;
  draw(whole(), 0.75, 0x5a);
  draw(rectangle(0, 0, size.x / 2, size.y), 0.25, 0xc3);
  draw(rectangle(1, size.y / 2, size.x - 3, size.y / 2), 0.5, 0x18);
}

void Surface::resize(glm::ivec3 size) {
  color.reshape({GL_TEXTURE_2D, color.format().name.c_str(), size});
  color.allocate(whole());
  depths = {size, 0};
  stencils = {size, 0};
  if (depth_storage) {
    glBindRenderbuffer(GL_RENDERBUFFER, depth_storage->id());
    glRenderbufferStorage(GL_RENDERBUFFER, depth_format_->internal, size.x, size.y);
  }
  bind();
  gl::require_complete();
}

void Surface::note_depth(const Box& box, double depth) {
  for_each_place(box.size, [&](glm::ivec3 place) { depths.at(box.origin + place) = depth; });
}

void Surface::note_stencil(const Box& box, int stencil, int mask) {
  for_each_place(box.size, [&](glm::ivec3 place) {
    int& held = stencils.at(box.origin + place);
    held = (held & ~mask) | (stencil & mask);
  });
}

void Surface::expect_contents(std::string_view what) {
  gl::throw_on_error(what.empty() ? "the calls before reading" : what);
  gl::reset_state(gpu_->driver);
  bind();
  expect_read(*gpu_, color.format(), color.record(whole()), what);
  if (depth_format_ != nullptr) expect_depth_and_stencil(what);
}

void Surface::expect_depth_and_stencil(std::string_view what) {
  const bool has_depth = depth_format_->has_depth(), has_stencil = depth_format_->has_stencil();
  const auto finding = [&](double depth, int stencil) {
    return Color(has_depth ? depth : 1, has_stencil ? stencil / 255.0 : 0, 0, 1);
  };
  paint(*gpu_, whole(), Color(0));
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_FALSE);
  glEnable(GL_STENCIL_TEST);
  // Planes an eighth short of each depth, from near to far: the last that passes leaves its colour.
  for (const int stencil : std::set(stencils.texels.begin(), stencils.texels.end())) {
    glStencilFunc(GL_EQUAL, stencil, 0xff);
    for (const double depth : {0.25, 0.5, 0.75, 1.0})
      paint_at_depth(*gpu_, whole(), finding(depth, stencil), depth - 0.125);
  }
  gl::reset_state(gpu_->driver);
  bind();
  for_each_place(whole().size, [&](glm::ivec3 place) {
    color.note({0, place}, finding(depths.at(place), stencils.at(place)));
  });
  const char* legend = "depth as red and stencil as green, or all 0 if nothing passed both tests";
  expect_read(*gpu_, color.format(), color.record(whole()),
              what.empty() ? legend : fmt::format("{}, {}", what, legend));
}

}  // namespace glproof::probes::textures
