#include "core/spec/catalog.hpp"
#include "core/spec/format.hpp"
#include "core/spec/rules.hpp"

namespace glproof::spec {
namespace {

Feature fbo_feature(const std::string& name, std::string what, std::string remedy, Rule promised, Rule optional = {}) {
  return {"fbo/" + name, Probe::fbo, std::move(what), std::move(remedy), std::move(promised), std::move(optional)};
}

Feature entry_points(const std::string& name, const std::string& example, const Rule& promised) {
  return fbo_feature(name + "-entry-points",
                     "Builds an FBO with a texture and a depth renderbuffer through " + example +
                         " and its kin alone, and draws to it with the depth test.",
                     "Use another family of FBO entry points, or draw to the window and call glCopyTexSubImage2D.",
                     promised);
}

Feature status_feature(const std::string& name, const std::string& provocation, const std::string& remedy,
                       const Rule& promised) {
  return fbo_feature("status/" + name,
                     "Asks for the status of an FBO " + provocation +
                         ". Any status that the specification allows is right. Then repairs it, and draws.",
                     remedy, promised);
}

}  // namespace

std::vector<Feature> fbo_features() {
  const Rule& fbo = rules::fbo;
  // Before 3.0, a driver may call any particular set of attachments unsupported.
  const Rule modern = gl(3, 0) | es(3, 0);
  const Rule srgb_target = format("srgb8_alpha8").support.target;
  const Rule srgb_may_target = format("srgb8_alpha8").support.may_target;
  const char* use_packed = "Attach one depth24_stencil8 buffer to both the depth and the stencil attachment point.";
  return {
      entry_points("core", "glGenFramebuffers", rules::core_fbo),
      entry_points("ext", "glGenFramebuffersEXT", rules::ext_fbo),
      entry_points("oes", "glGenFramebuffersOES", rules::oes_fbo),
      fbo_feature("depth", "Draws near and far quads to an FBO with a 16-bit depth renderbuffer.", use_packed, modern,
                  fbo),
      fbo_feature("stencil", "Masks a quad in an FBO with an 8-bit stencil renderbuffer and no depth.", use_packed,
                  gl(4, 3) | es(3, 0), rules::core_fbo | rules::ext_fbo | (fbo & es1("OES_stencil8"))),
      fbo_feature("depth-stencil/separate", "Uses the depth and stencil tests with a renderbuffer for each.",
                  use_packed, {}, rules::core_fbo | rules::ext_fbo | (fbo & es1("OES_stencil8"))),
      fbo_feature("depth-stencil/packed", "Uses the depth and stencil tests with one depth24_stencil8 renderbuffer.",
                  "Attach separate depth and stencil renderbuffers.", modern, fbo & rules::packed_depth_stencil),
      status_feature("missing-attachment", "with nothing attached", "Attach at least one texture or renderbuffer.",
                     fbo),
      status_feature("incomplete-attachment", "whose texture has no image yet",
                     "Give each attachment storage, of a size above zero and a format that suits its attachment point.",
                     fbo),
      status_feature("dimensions", "whose attachments differ in size",
                     "Give all attachments the same width and height.", fbo),
      status_feature("formats", "whose colour attachments differ in format",
                     "Give all colour attachments the same format.", fbo & rules::draw_buffers),
      status_feature("draw-buffer", "whose draw buffer has no attachment",
                     "Point glDrawBuffer at an attachment, or at GL_NONE if there is only depth.", fbo & gl()),
      status_feature("read-buffer", "whose read buffer has no attachment",
                     "Point glReadBuffer at an attachment, or at GL_NONE if there is only depth.", fbo & gl()),
      status_feature("multisample", "with one multisampled and one plain attachment",
                     "Give all attachments the same number of samples.", rules::multisample_fbo),
      status_feature("layer-targets", "with one layered and one plain attachment",
                     "Make all attachments layered, or attach a single layer with glFramebufferTextureLayer.",
                     gl(3, 2) | es(3, 2)),
      status_feature("unsupported", "with separate depth and stencil buffers, which many drivers refuse", use_packed,
                     rules::packed_depth_stencil & (rules::core_fbo | rules::ext_fbo)),
      fbo_feature("status/undefined",
                  "Asks for the status of framebuffer 0 in a context without a surface. Then binds an FBO, and draws.",
                  "Bind an FBO before drawing, or make the context current with a surface.", {},
                  modern | (fbo & (es("OES_surfaceless_context") | es1("OES_surfaceless_context")))),
      fbo_feature("multiple-targets",
                  "Writes a different colour to each draw buffer in one pass. The value is the number of buffers.",
                  "Draw once for each target.", modern, fbo & rules::draw_buffers),
      fbo_feature("texture-barrier",
                  "Reads and writes one texture in each of several passes, with glTextureBarrier between them.",
                  "Ping-pong between two textures.", fbo & rules::shaders & rules::texture_barrier),
      fbo_feature("srgb-clear",
                  "Clears an sRGB target to 0.5, which must store 187 or 188. The value is what it stored.",
                  "Clear by drawing a quad.", srgb_target, srgb_may_target),
      fbo_feature("srgb-resolve",
                  "Resolves an sRGB pixel whose samples are half black and half white. The value is the result: "
                  "about 188 if the driver averages light, and 128 if it averages the codes. Both are legal.",
                  "Render to rgba16f and encode after the resolve.", srgb_target & rules::multisample_fbo,
                  srgb_may_target & rules::multisample_fbo),
  };
}

}  // namespace glproof::spec
