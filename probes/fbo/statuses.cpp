// Where an FBO breaks several rules the driver picks the status, and it may find a set of formats unsupported unless
// they are required (OpenGL 4.6 sections 9.4.2 and 9.4.3).
#include <fmt/format.h>

#include <algorithm>

#include "common.hpp"
#include "engine/gl/enum_names.hpp"

namespace glproof::probes {
namespace {

using Statuses = std::vector<GLenum>;

/// The bound FBO of one experiment, which keeps its attachments alive.
class TestFbo {
 public:
  explicit TestFbo(Gpu& context) : gpu(context) {}

  Gpu& gpu;

  const gl::Texture& keep(gl::Texture texture) { return textures_.emplace_back(std::move(texture)); }
  void add(GLenum point, gl::Texture texture) { gl::attach(point, keep(std::move(texture))); }
  void add(GLenum point, gl::Renderbuffer storage) {
    gl::attach(point, renderbuffers_.emplace_back(std::move(storage)));
  }
  void add_color() { add(GL_COLOR_ATTACHMENT0, color_texture(gpu)); }
  void add_depth(Size size = small) { add(GL_DEPTH_ATTACHMENT, gl::make_renderbuffer(GL_DEPTH_COMPONENT16, size)); }

  /// The rules on draw and read buffers went with ARB_ES2_compatibility, which GL 4.1 includes.
  [[nodiscard]] Statuses after_empty_buffer(GLenum old_status) const {
    const spec::Version version = gpu.driver.capabilities().version;
    if (version > spec::Version{4, 1}) return {GL_FRAMEBUFFER_COMPLETE};
    Statuses legal{GL_FRAMEBUFFER_UNSUPPORTED, old_status};
    if (version == spec::Version{4, 1} || gpu.driver.lists("GL_ARB_ES2_compatibility"))
      legal.push_back(GL_FRAMEBUFFER_COMPLETE);
    return legal;
  }

  /// Whatever was wrong, the same FBO must work once it has one plain colour attachment.
  void expect_repair_works() {
    for (const GLenum point : {GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT})
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, 0);
    if (gpu.driver.limit("GL_MAX_COLOR_ATTACHMENTS") > 1 && gpu.driver.has(rules::draw_buffers)) {
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_RENDERBUFFER, 0);
    }
    add_color();
    if (!is_es(gpu.driver.api())) {
      glDrawBuffer(GL_COLOR_ATTACHMENT0);
      glReadBuffer(GL_COLOR_ATTACHMENT0);
    }
    require_plain_fbo(gpu, glCheckFramebufferStatus(GL_FRAMEBUFFER));
    gl::begin_pass(small);
    gpu.painter.fill(green);
    expect_color(gl::read_pixels(small), green, "after the repair");
  }

 private:
  gl::Framebuffer framebuffer_ = gl::empty_framebuffer();
  std::vector<gl::Texture> textures_;
  std::vector<gl::Renderbuffer> renderbuffers_;
};

Statuses missing_attachment(TestFbo& fbo) {
  if (is_es(fbo.gpu.driver.api())) return {GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT};
  return {GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT, GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER,
          GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER};
}

Statuses incomplete_attachment(TestFbo& fbo) {
  fbo.add(GL_COLOR_ATTACHMENT0, gl::empty_texture());
  return {GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT, GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT,
          GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses dimensions(TestFbo& fbo) {
  fbo.add_color();
  fbo.add_depth({small.width * 2, small.height * 2});
  if (fbo.gpu.driver.has(rules::unequal_attachments)) return {GL_FRAMEBUFFER_COMPLETE};
  const bool mixes_sizes = fbo.gpu.driver.has(gl("ARB_framebuffer_object"));
  return {mixes_sizes ? GLenum{GL_FRAMEBUFFER_COMPLETE} : GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS,
          GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses formats(TestFbo& fbo) {
  if (fbo.gpu.driver.limit("GL_MAX_COLOR_ATTACHMENTS") < 2)
    throw gl::Unavailable("there is only one colour attachment");
  fbo.add_color();
  fbo.add(GL_COLOR_ATTACHMENT1, gl::make_renderbuffer(GL_RGBA4, small));
  if (fbo.gpu.driver.has(spec::format("rgba4").support.target)) return {GL_FRAMEBUFFER_COMPLETE};
  return {fbo.gpu.driver.has(rules::core_fbo) ? GLenum{GL_FRAMEBUFFER_COMPLETE} : GL_FRAMEBUFFER_INCOMPLETE_FORMATS_EXT,
          GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses draw_buffer(TestFbo& fbo) {
  fbo.add_depth();
  glReadBuffer(GL_NONE);
  return fbo.after_empty_buffer(GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER);
}

Statuses read_buffer(TestFbo& fbo) {
  fbo.add_depth();
  glDrawBuffer(GL_NONE);
  return fbo.after_empty_buffer(GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER);
}

Statuses multisample(TestFbo& fbo) {
  const int samples = std::min(4, static_cast<int>(fbo.gpu.driver.limit("GL_MAX_SAMPLES")));
  if (samples < 2) throw gl::Unavailable("GL_MAX_SAMPLES is below 2");
  fbo.add(GL_COLOR_ATTACHMENT0, gl::make_renderbuffer(GL_RGBA8, small, samples));
  fbo.add_depth();
  return {GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE, GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses layer_targets(TestFbo& fbo) {
  gl::Texture layers = gl::empty_texture(GL_TEXTURE_2D_ARRAY);
  glTexImage3D(layers.target(), 0, GL_RGBA8, small.width, small.height, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, fbo.keep(std::move(layers)).id(), 0);
  fbo.add_depth();
  return {GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS, GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses unsupported(TestFbo& fbo) {
  fbo.add_color();
  fbo.add_depth();
  fbo.add(GL_STENCIL_ATTACHMENT, gl::make_renderbuffer(GL_STENCIL_INDEX8, small));
  // OpenGL ES 3.0 section 4.4.4.2, and "Framebuffer Object Attachments" in WebGL 1.0.
  if (fbo.gpu.driver.has(es(3, 0) | spec::webgl())) return {GL_FRAMEBUFFER_UNSUPPORTED};
  return {GL_FRAMEBUFFER_COMPLETE, GL_FRAMEBUFFER_UNSUPPORTED};
}

Observation expect_status(const char* remedy, GLenum status, const Statuses& legal) {
  gl::throw_on_error("building the FBO");
  if (std::ranges::count(legal, status) == 0) {
    std::vector<std::string> names;
    for (const GLenum each : legal) names.push_back(gl::enum_name(each));
    throw gl::Wrong("", fmt::to_string(fmt::join(names, " or ")), gl::enum_name(status));
  }
  const std::string meaning = gl::explain_status(status) + '.';
  return {{}, status == GL_FRAMEBUFFER_COMPLETE ? meaning : meaning + ' ' + remedy};
}

Observation provoke(const char* remedy, Statuses (*provocation)(TestFbo&), Gpu& gpu) {
  TestFbo fbo(gpu);
  const Statuses legal = provocation(fbo);
  Observation observation = expect_status(remedy, glCheckFramebufferStatus(GL_FRAMEBUFFER), legal);
  fbo.expect_repair_works();
  return observation;
}

Observation undefined(const char* remedy, Gpu& gpu) {
  if (!gpu.driver.drop_surface()) throw gl::Declined("this backend has no context without a surface");
  const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
  static_cast<void>(gpu.driver.use_surface());
  Observation observation = expect_status(remedy, status, {GL_FRAMEBUFFER_UNDEFINED});
  TestFbo(gpu).expect_repair_works();
  return observation;
}

constexpr const char* affects_status =
    "An application that asks whether its off-screen target is usable gets a wrong answer, and misses its own "
    "fallback.";

engine::Id status_id(const char* status) { return {"fbo", {{"topic", "status"}, {"status", status}}}; }

Check status_check(const char* status, Statuses (*provocation)(TestFbo&), const char* which_fbo, const char* remedy,
                   const Rule& promised) {
  return {.id = status_id(status),
          .wording = {fmt::format("Asks for the status of an FBO {}. Any status that the specification allows is "
                                  "right. Then repairs it, and draws.",
                                  which_fbo),
                      remedy, affects_status},
          .promised = promised,
          .run = std::bind_front(provoke, remedy, provocation)};
}

}  // namespace

Checks status_checks() {
  using rules::fbo;
  const char* bind_one = "Bind an FBO before drawing, or make the context current with a surface.";
  return {
      status_check("missing-attachment", missing_attachment, "with nothing attached",
                   "Attach at least one texture or renderbuffer.", fbo),
      status_check("incomplete-attachment", incomplete_attachment, "whose texture has no image yet",
                   "Give each attachment storage, of a size above zero and a format that suits its attachment point.",
                   fbo),
      status_check("dimensions", dimensions, "whose attachments differ in size",
                   "Give all attachments the same width and height.", fbo),
      status_check("formats", formats, "whose colour attachments differ in format",
                   "Give all colour attachments the same format.", fbo & rules::draw_buffers),
      status_check("draw-buffer", draw_buffer, "whose draw buffer has no attachment",
                   "Point glDrawBuffer at an attachment, or at GL_NONE if there is only depth.", fbo & gl()),
      status_check("read-buffer", read_buffer, "whose read buffer has no attachment",
                   "Point glReadBuffer at an attachment, or at GL_NONE if there is only depth.", fbo & gl()),
      status_check("multisample", multisample, "with one multisampled and one plain attachment",
                   "Give all attachments the same number of samples.", rules::multisample_fbo),
      status_check("layer-targets", layer_targets, "with one layered and one plain attachment",
                   "Make all attachments layered, or attach a single layer with glFramebufferTextureLayer.",
                   gl(3, 2) | es(3, 2)),
      status_check("unsupported", unsupported, "with separate depth and stencil buffers, which many drivers refuse",
                   use_packed_buffer, rules::packed_depth_stencil & (rules::core_fbo | rules::ext_fbo)),
      {.id = status_id("undefined"),
       .wording = {"Asks for the status of framebuffer 0 in a context without a surface. Then binds an FBO, and draws.",
                   bind_one, affects_status},
       .optional = (required_attachments() & spec::native()) |
                   (fbo & (es("OES_surfaceless_context") | es1("OES_surfaceless_context"))),
       .run = std::bind_front(undefined, bind_one)},
  };
}

}  // namespace glproof::probes
