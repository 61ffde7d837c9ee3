#include "core/spec/corrections.hpp"

namespace glproof::spec {

std::span<const Correction> corrections() {
  static const std::vector<Api> desktop{Api::gl_core, Api::gl_compat}, any_es{Api::gles1, Api::gles};
  static const std::vector<Api> not_es1{Api::gl_core, Api::gl_compat, Api::gles};
  static const std::vector<Correction> table{
      // Tolerances. The names of normalized and sRGB formats end in a digit, or in "snorm".
      {"0.3.0", "format/*/linear", {}},
      {"0.3.0", "format/*/msaa", not_es1},
      {"0.3.0", "format/*[0-9]/render", {}},
      {"0.3.0", "format/*_snorm/render", not_es1},
      {"0.3.0", "format/*[0-9]/readback", any_es},
      {"0.3.0", "format/depth_component16/readback", desktop},
      {"0.3.0", "scene/laser", not_es1},
      {"0.3.0", "scene/texture", {}},

      // Promises and routes of formats.
      {"0.3.0", "format/*f/mipmap", {Api::gles}},
      {"0.3.0", "format/rgb10_a2/mipmap", {Api::gles}},
      {"0.3.0", "format/*_s3tc_*/npot", {}},
      {"0.3.0", "format/alpha8/*", {Api::gl_compat}},
      {"0.3.0", "format/bgra8/*", any_es},
      {"0.3.0", "format/r11f_g11f_b10f/*", {Api::gles}},
      {"0.3.0", "format/r3_g3_b2/*", desktop},
      {"0.3.0", "format/rgb[45]/*", desktop},
      {"0.3.0", "format/rgb10/*", not_es1},
      {"0.3.0", "format/rgb12/*", desktop},
      {"0.3.0", "format/rgb565/*", desktop},
      {"0.3.0", "format/rgb9_e5/*", not_es1},
      {"0.3.0", "format/rgba2/*", desktop},
      {"0.3.0", "format/rgba12/*", desktop},
      {"0.3.0", "format/sluminance8*/*", {Api::gles}},
      {"0.3.0", "format/sr8/*", {Api::gles}},
      {"0.3.0", "format/srg8/*", not_es1},
      {"0.3.0", "format/srgb8*/*", any_es},
      {"0.3.0", "format/stencil_index*/*", desktop},
      {"0.3.0", "raster/smallest-step/bgra8", {Api::gles}},
      {"0.3.0", "raster/smallest-step/r11f_g11f_b10f", {Api::gles}},
      {"0.3.0", "raster/smallest-step/r3_g3_b2", desktop},
      {"0.3.0", "raster/smallest-step/rgb[45]", desktop},
      {"0.3.0", "raster/smallest-step/rgb1[02]", desktop},
      {"0.3.0", "raster/smallest-step/rgb565", desktop},
      {"0.3.0", "raster/smallest-step/rgba2", desktop},
      {"0.3.0", "raster/smallest-step/rgba12", desktop},
      {"0.3.0", "raster/smallest-step/sr*8", {Api::gles}},

      // The rest.
      {"0.3.0", "fbo/multiple-targets", {Api::gles}},
      {"0.3.0", "fbo/srgb-*", {}},
      {"0.3.0", "fbo/status/*-buffer", desktop},
      {"0.3.0", "fbo/status/dimensions", not_es1},
      {"0.3.0", "fbo/status/formats", not_es1},
      {"0.3.0", "fbo/status/unsupported", {Api::gles}},
      {"0.3.0", "limits/renderbuffer-size", {Api::gl_compat, Api::gles1, Api::gles}},
      {"0.3.0", "raster/point-size", any_es},
      {"0.3.0", "raster/read-bgra", any_es},
      {"0.3.0", "timer/*", {Api::gles}},
  };
  return table;
}

}  // namespace glproof::spec
