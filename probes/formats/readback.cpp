#include <glm/common.hpp>
#include <limits>

#include "probes/formats/operations.hpp"
#include "target.hpp"

namespace glproof::probes {
namespace {

Observation readback(const Subject& subject) {
  const gl::Driver& driver = subject.gpu.driver;
  const Image values = subject.drawable_values(row);
  const gl::Texture texture = gl::make_texture(driver, subject.format, values);
  const gl::Framebuffer framebuffer = target_of(subject, texture);
  const spec::Transfer transfer = spec::read_transfer(subject.format, driver.capabilities());
  // Depth may be stored with more bits than a short has, and then either neighbour is legal.
  const double conversion = subject.format.has_depth() && transfer.type == GL_UNSIGNED_SHORT ? 1.0 / 65535 : 0;
  expect(gl::read_pixels(row, transfer), expect_each(values, [&](const Color& value) {
           Range range = subject.after_upload(value).widened(Color(conversion));
           // ES clamps to [0, 1] whatever it does not read as floats, and EXT_render_snorm makes no exception.
           if (is_es(driver.api()) && subject.format.kind == spec::Kind::snorm) range.high = glm::max(range.high, 0.0);
           // Specifications disagree on the channels that luminance and intensity lack.
           const double slack = subject.format.is_legacy() ? std::numeric_limits<double>::infinity() : 0;
           for (int channel = 0; channel < 4; ++channel) {
             if (subject.format.bits[channel] != 0) continue;
             range.low[channel] = (channel == 3 ? 1 : 0) - slack;
             range.high[channel] = (channel == 3 ? 1 : 0) + slack;
           }
           // A driver may convert through a 32-bit float.
           return subject.format.is_integer() ? range : range.widened(glm::abs(value) * 0x1p-22);
         }));
  return {};
}

Rule readable(const spec::Format& format) {
  if (format.is_color()) return rules::always;
  if (format.layout == spec::Layout::depth_stencil) return gl() | es("NV_read_depth_stencil");
  return gl() | es(format.has_depth() ? "NV_read_depth" : "NV_read_stencil");
}

}  // namespace

Check readback_check(const spec::Format& format) {
  return {.id = format_id(format.name, "readback"),
          .wording =
              {"Attaches a texture of known values to an FBO and reads it with glReadPixels.",
               "Draw the texture to an rgba8 target, encoding wide values in several channels, and read that.",
               "Screenshots, picking and results computed in a target of this format come back wrong, or not at all."},
          .promised = format.support.target & readable(format),
          .optional = format.support.may_target & readable(format),
          .run = on_format(format, readback),
          .can_try = with_route(format, rules::fbo)};
}

}  // namespace glproof::probes
