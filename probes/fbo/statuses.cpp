// Where an FBO breaks several rules the driver picks the status, and it may always find a set of formats unsupported.
#include <fmt/format.h>

#include <algorithm>

#include "cases.hpp"
#include "common.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/enum_names.hpp"

namespace glproof::probes {
namespace {

using Statuses = std::vector<GLenum>;

/// The bound FBO of one experiment, which keeps its attachments alive.
class Experiment {
 public:
  explicit Experiment(Gpu& context) : gpu(context) {}

  Gpu& gpu;

  const gl::Texture& keep(gl::Texture texture) { return textures_.emplace_back(std::move(texture)); }
  void add(GLenum point, gl::Texture texture) { gl::attach(point, keep(std::move(texture))); }
  void add(GLenum point, gl::Renderbuffer storage) {
    gl::attach(point, renderbuffers_.emplace_back(std::move(storage)));
  }
  void add_color() { add(GL_COLOR_ATTACHMENT0, color_texture(gpu)); }
  void add_depth(Size size = small) { add(GL_DEPTH_ATTACHMENT, gl::make_renderbuffer(GL_DEPTH_COMPONENT16, size)); }

  /// GL 3.0 and ES 3.0 dropped the rules on equal sizes and formats.
  [[nodiscard]] bool mixes_attachments() const {
    return gpu.driver.has(spec::rules::core_fbo) &&
           (!is_es(gpu.driver.api()) || gpu.driver.capabilities().version.major >= 3);
  }

  /// The rules on draw and read buffers went with ARB_ES2_compatibility, which GL 4.1 includes.
  [[nodiscard]] Statuses after_empty_buffer(GLenum old_status) const {
    const spec::Version version = gpu.driver.capabilities().version;
    Statuses legal{GL_FRAMEBUFFER_UNSUPPORTED};
    if (version <= spec::Version{4, 1}) legal.push_back(old_status);
    if (version >= spec::Version{4, 1} || gpu.driver.lists("GL_ARB_ES2_compatibility"))
      legal.push_back(GL_FRAMEBUFFER_COMPLETE);
    return legal;
  }

  /// Whatever was wrong, the same FBO must work once it has one plain colour attachment.
  void expect_repair_works() {
    for (const GLenum point : {GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT})
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, 0);
    if (gpu.driver.limit("GL_MAX_COLOR_ATTACHMENTS") > 1 && gpu.driver.has(spec::rules::draw_buffers)) {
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
    harness::expect_color(gl::read_pixels(small), green, "after the repair");
  }

 private:
  gl::Framebuffer framebuffer_ = gl::empty_framebuffer();
  std::vector<gl::Texture> textures_;
  std::vector<gl::Renderbuffer> renderbuffers_;
};

Statuses missing_attachment(Experiment& fbo) {
  if (is_es(fbo.gpu.driver.api())) return {GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT};
  return {GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT, GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER,
          GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER};
}

Statuses incomplete_attachment(Experiment& fbo) {
  fbo.add(GL_COLOR_ATTACHMENT0, gl::empty_texture());
  return {GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT, GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT,
          GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses dimensions(Experiment& fbo) {
  fbo.add_color();
  fbo.add_depth({small.width * 2, small.height * 2});
  return {fbo.mixes_attachments() ? GLenum{GL_FRAMEBUFFER_COMPLETE} : GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS,
          GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses formats(Experiment& fbo) {
  if (fbo.gpu.driver.limit("GL_MAX_COLOR_ATTACHMENTS") < 2)
    throw gl::Unavailable("there is only one colour attachment");
  fbo.add_color();
  fbo.add(GL_COLOR_ATTACHMENT1, gl::make_renderbuffer(GL_RGBA4, small));
  return {fbo.gpu.driver.has(spec::rules::core_fbo) ? GLenum{GL_FRAMEBUFFER_COMPLETE}
                                                    : GL_FRAMEBUFFER_INCOMPLETE_FORMATS_EXT,
          GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses draw_buffer(Experiment& fbo) {
  fbo.add_depth();
  glReadBuffer(GL_NONE);
  return fbo.after_empty_buffer(GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER);
}

Statuses read_buffer(Experiment& fbo) {
  fbo.add_depth();
  glDrawBuffer(GL_NONE);
  return fbo.after_empty_buffer(GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER);
}

Statuses multisample(Experiment& fbo) {
  const int samples = std::min(4, static_cast<int>(fbo.gpu.driver.limit("GL_MAX_SAMPLES")));
  if (samples < 2) throw gl::Unavailable("GL_MAX_SAMPLES is below 2");
  fbo.add(GL_COLOR_ATTACHMENT0, gl::make_renderbuffer(GL_RGBA8, small, samples));
  fbo.add_depth();
  return {GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE, GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses layer_targets(Experiment& fbo) {
  gl::Texture layers;
  glBindTexture(GL_TEXTURE_2D_ARRAY, layers.id());
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, small.width, small.height, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, fbo.keep(std::move(layers)).id(), 0);
  fbo.add_depth();
  return {GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS, GL_FRAMEBUFFER_UNSUPPORTED};
}

Statuses unsupported(Experiment& fbo) {
  fbo.add_color();
  fbo.add_depth();
  fbo.add(GL_STENCIL_ATTACHMENT, gl::make_renderbuffer(GL_STENCIL_INDEX8, small));
  return {GL_FRAMEBUFFER_COMPLETE, GL_FRAMEBUFFER_UNSUPPORTED};
}

Finding judge_status(const std::string& name, GLenum status, const Statuses& legal) {
  gl::throw_on_error("building the FBO");
  if (std::ranges::count(legal, status) == 0) {
    std::vector<std::string> names;
    for (const GLenum each : legal) names.push_back(gl::enum_name(each));
    throw harness::Wrong("", fmt::to_string(fmt::join(names, " or ")), gl::enum_name(status));
  }
  const std::string meaning = gl::explain_status(status) + '.';
  return {{}, status == GL_FRAMEBUFFER_COMPLETE ? meaning : meaning + ' ' + spec::find_feature(name)->remedy};
}

Finding provoke(const std::string& name, Statuses (*provocation)(Experiment&), Gpu& gpu) {
  Experiment fbo(gpu);
  const Statuses legal = provocation(fbo);
  Finding finding = judge_status(name, glCheckFramebufferStatus(GL_FRAMEBUFFER), legal);
  fbo.expect_repair_works();
  return finding;
}

Finding undefined(Gpu& gpu) {
  if (!gpu.driver.drop_surface()) throw gl::Declined("this backend has no context without a surface");
  const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
  static_cast<void>(gpu.driver.use_surface());
  Finding finding = judge_status("fbo/status/undefined", status, {GL_FRAMEBUFFER_UNDEFINED});
  Experiment(gpu).expect_repair_works();
  return finding;
}

}  // namespace

void add_status_cases(std::vector<harness::Case>& cases) {
  const auto add = [&](const std::string& status, Statuses (*provocation)(Experiment&)) {
    const std::string name = "fbo/status/" + status;
    cases.push_back({name, std::bind_front(provoke, name, provocation)});
  };
  add("missing-attachment", missing_attachment);
  add("incomplete-attachment", incomplete_attachment);
  add("dimensions", dimensions);
  add("formats", formats);
  add("draw-buffer", draw_buffer);
  add("read-buffer", read_buffer);
  add("multisample", multisample);
  add("layer-targets", layer_targets);
  add("unsupported", unsupported);
  cases.push_back({"fbo/status/undefined", undefined});
}

}  // namespace glproof::probes
