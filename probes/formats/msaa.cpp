#include <fmt/format.h>

#include <algorithm>

#include "probes/formats/operations.hpp"
#include "target.hpp"

namespace glproof::probes {
namespace {

/// Where a required target must take GL_MAX_SAMPLES: section 9.2.5 of OpenGL 4.6 and of OpenGL ES 3.2,
/// EXT_color_buffer_float and QCOM_render_shared_exponent.
Rule must_multisample(const spec::Format& format) {
  if (format.is_integer()) return {};
  const bool is_exempt_on_es =
      format.is_color() && (format.is_float_of(32) || format.internal == GL_RGBA16F || format.internal == GL_RGB9_E5);
  return gl(3, 0) | (is_exempt_on_es ? Rule() : es(3, 0));
}

const char* limit_for(const spec::Format& format) {
  return format.is_integer() && format.is_color() ? "GL_MAX_INTEGER_SAMPLES" : "GL_MAX_SAMPLES";
}

/// A required target must reach its limit. For integers that limit may be 1.
void expect_enough_samples(const Subject& subject, int highest) {
  const spec::Format& format = subject.format;
  const gl::Driver& driver = subject.gpu.driver;
  const bool is_bound = (format.is_integer() && format.is_color()) || driver.has(must_multisample(format));
  const double owed = is_bound && driver.has(format.support.target) ? driver.limit(limit_for(format)) : 0;
  if (highest < owed)
    throw gl::Wrong("", fmt::format("the {} samples of {}", owed, limit_for(format)),
                    fmt::format("at most {}", highest));
}

/// NV_internalformat_sample_query marks the counts that need not behave as the specification says.
bool is_conformant(const gl::Driver& driver, GLenum internal, GLint samples) {
  GLint answer = GL_TRUE;
  if (driver.lists("GL_NV_internalformat_sample_query"))
    glGetInternalformatSampleivNV(GL_RENDERBUFFER, internal, samples, GL_CONFORMANT_NV, 1, &answer);
  return answer != GL_FALSE;
}

/// The conformant ones above 1 that the format's own query lists, or without that query the powers of two up to the
/// limit.
std::vector<GLint> sample_counts(const Subject& subject, GLenum internal) {
  const gl::Driver& driver = subject.gpu.driver;
  std::vector<GLint> counts;
  if (driver.has(rules::sample_count_query)) {
    GLint number = 0;
    glGetInternalformativ(GL_RENDERBUFFER, internal, GL_NUM_SAMPLE_COUNTS, 1, &number);
    counts.resize(std::clamp(number, 0, 64));
    if (!counts.empty())
      glGetInternalformativ(GL_RENDERBUFFER, internal, GL_SAMPLES, std::ssize(counts), counts.data());
    if (gl::take_error() != GL_NO_ERROR) throw gl::Declined("the format is not accepted for renderbuffers");
    expect_enough_samples(subject, counts.empty() ? 1 : std::ranges::max(counts));
  } else {
    for (int count = 2; count <= driver.limit(limit_for(subject.format)); count *= 2) counts.push_back(count);
  }
  std::erase_if(counts, [&](GLint count) { return count < 2 || !is_conformant(driver, internal, count); });
  std::ranges::sort(counts);
  if (counts.empty()) throw gl::Declined("no sample count above 1 is listed for the format");
  return counts;
}

/// A driver that draws to an optional format as a texture need not have it as a renderbuffer.
gl::Renderbuffer multisampled_storage(const Subject& subject, GLenum internal, int samples) try {
  return gl::make_renderbuffer(internal, row, samples);
} catch (const gl::Wrong& refusal) {
  if (subject.gpu.driver.has(subject.format.support.target)) throw;
  throw gl::Declined(refusal.observed);
}

/// The bound renderbuffer has at least the samples that were asked for (OpenGL 4.6 section 9.2.4).
void expect_allocated(int samples) {
  GLint allocated = 0;
  glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_SAMPLES, &allocated);
  if (allocated < samples)
    throw gl::Wrong("GL_RENDERBUFFER_SAMPLES", fmt::format("{} or more", samples), fmt::to_string(allocated));
}

/// The two pure ends, and between them what a resolve may make of both (OpenGL 4.6 section 18.3.1): one of the samples
/// for integers and stencil, and otherwise anything between them. Returns whether any pixel is a mix.
bool expect_edge(const Subject& subject, const Image& resolved, const Color& inside, const Color& outside,
                 int samples) {
  const spec::Format& format = subject.format;
  const Range first = as_drawn_contents(subject, subject.after_draw(inside)),
              last = as_drawn_contents(subject, subject.after_draw(outside));
  const std::string what = fmt::format("{} samples", samples);
  expect(resolved,
         reference::generate(row,
                             [&](int x, int) {
                               if (x < 4 || x >= 12) return x < 4 ? first : last;
                               Range range = reference::hull(first, last);
                               const int whole_channels = format.is_integer() ? 4 : format.has_stencil() ? 2 : 0;
                               for (int channel = format.has_depth() ? 1 : 0; channel < whole_channels; ++channel) {
                                 const int telling = format.has_depth() ? 1 : 0;
                                 const Range& sample = resolved.at(x, 0)[telling] == first.low[telling] ? first : last;
                                 range.low[channel] = sample.low[channel];
                                 range.high[channel] = sample.high[channel];
                               }
                               return range;
                             }),
         what);
  return std::ranges::any_of(resolved.texels,
                             [&](const Color& texel) { return !first.contains(texel) && !last.contains(texel); });
}

Observation msaa(const Subject& subject) {
  const spec::Format& format = subject.format;
  const gl::Driver& driver = subject.gpu.driver;
  const GLenum internal = is_es(driver.api()) ? format.internal : spec::route(format, driver.capabilities()).internal;
  const bool wide = format.is_float() && format.is_color() && subject.draws_unclamped();
  const Color inside = wide ? Color(2.5) : subject.drawable_values(row).at(1, 0);
  const Color outside(0);
  const gl::Texture texture = gl::make_texture(driver, format, row);
  const gl::Framebuffer resolved = target_of(subject, texture);
  const std::vector<GLint> counts = sample_counts(subject, internal);
  bool mixes = false;
  for (const GLint samples : counts) {
    gl::upload_part(driver, texture, format, Image(row, outside));
    const gl::Renderbuffer storage = multisampled_storage(subject, internal, samples);
    if (driver.has(rules::core_fbo)) expect_allocated(samples);
    const gl::Framebuffer multisampled = target_of(subject, storage);
    glViewport(0, 0, row.width, row.height);
    draw_value(subject, outside);
    draw_value(subject, inside, Shape::wedge);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved.id());
    const GLbitfield buffers = (format.is_color() ? GL_COLOR_BUFFER_BIT : 0) |
                               (format.has_depth() ? GL_DEPTH_BUFFER_BIT : 0) |
                               (format.has_stencil() ? GL_STENCIL_BUFFER_BIT : 0);
    glBlitFramebuffer(0, 0, row.width, row.height, 0, 0, row.width, row.height, buffers, GL_NEAREST);
    gl::throw_on_error("drawing and resolving");
    mixes |= expect_edge(subject, drawn_contents(subject, texture, row), inside, outside, samples);
  }
  const bool could_mix = format.is_color() && !format.is_integer();
  const char* warning = could_mix && !mixes ? "; the resolve takes one sample, so edges stay jagged" : "";
  return {counts.back(), fmt::format("{} samples{}", fmt::join(counts, ", "), warning)};
}

}  // namespace

Check msaa_check(const spec::Format& format) {
  // ES resolves only between identical formats, and has no BGRA renderbuffer that is sure to match the texture.
  const Rule resolves = rules::multisample_fbo & (format.layout == spec::Layout::bgra ? gl() : rules::always);
  return {
      .id = format_id(format.name, "msaa"),
      .wording =
          {"Draws a slanted edge at each conformant sample count that the format lists, and resolves it. The value is "
           "the highest count.",
           "Render at a larger size without multisampling, and scale down.",
           "With antialiasing switched on, edges stay jagged or the picture is missing."},
      .promised = format.support.target & resolves & must_multisample(format),
      .optional = format.support.may_target & resolves,
      .run = on_format(format, msaa),
      .can_try = with_route(format, rules::multisample_fbo)};
}

}  // namespace glproof::probes
