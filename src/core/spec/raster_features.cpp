#include "core/spec/catalog.hpp"
#include "core/spec/format_features.hpp"
#include "core/spec/rules.hpp"

namespace glproof::spec {

std::vector<Feature> raster_features() {
  const Rule& always = rules::always;
  const char* use_clock = "Time with the CPU's clock, after glFinish.";
  std::vector<Feature> features{
      {"raster/window-surface", Probe::raster, "Draws and blends on the context's own surface, with no FBO.",
       "Render to an FBO.", always},
      {"raster/copy-to-texture", Probe::raster,
       "Copies a drawn image into a texture with glCopyTexSubImage2D: ping-pong for a driver without FBOs.",
       "Render to an FBO, or read the pixels and upload them.", always},
      {"raster/pack-alignment", Probe::raster,
       "Reads 3x3 pixels with a pack alignment of 1, 4 and 8. The rows must start where they should, and nothing may "
       "be "
       "written past the last.",
       "Read RGBA rows whose width is even.", always},
      {"raster/read-bgra", Probe::raster, "Reads a red pixel as GL_BGRA.", "Read GL_RGBA and swap the bytes.",
       gl(1, 2) | gl("EXT_bgra") | es("EXT_read_format_bgra") | es1("EXT_read_format_bgra")},
      {"raster/point-size", Probe::raster,
       "Draws points of size 1, 63, 64 and the advertised maximum, and measures their width. The value is the largest.",
       "Draw large points as quads.", always},
      {"raster/point-centers", Probe::raster,
       "Draws one point at the centre of each pixel of a grid. Each must be hit once.",
       "Upload the grid as a texture. Points belong at x + 0.5, never at whole coordinates.", always},
      {"limits/texture-size", Probe::context,
       "Makes textures of GL_MAX_TEXTURE_SIZE by 1 and the reverse, and draws to and samples their last texel.",
       "Split the image into tiles of half the advertised size.", always},
      {"limits/renderbuffer-size", Probe::context,
       "Makes renderbuffers of GL_MAX_RENDERBUFFER_SIZE by 1 and the reverse, and draws to their last pixel.",
       "Render in tiles of half the advertised size.", rules::fbo},
      {"timer/elapsed",
       Probe::timer,
       "Times draws of at least 20 ms with GL_TIME_ELAPSED and with the CPU's clock. The value is their ratio, which "
       "must be within a factor of two.",
       use_clock,
       {},
       rules::timer_query & rules::shaders},
      {"timer/timestamp",
       Probe::timer,
       "As timer/elapsed, with two GL_TIMESTAMP counters.",
       use_clock,
       {},
       rules::shaders & (gl(3, 3) | gl("ARB_timer_query") | es("EXT_disjoint_timer_query"))},
  };
  for (const Format& format : formats()) {
    if (!has_smallest_step(format)) continue;
    features.push_back({"raster/smallest-step/" + format.name, Probe::raster,
                        "With dithering off, subtracts steps of 0.2, 0.1, 0.05 and so on from a texel near 0.49 in one "
                        "ping-pong pass. The value is the smallest step that lowered it by about that much.",
                        "Use a wider format, or apply a larger step less often.",
                        format.support.target & rules::shaders, format.support.may_target & rules::shaders});
  }
  return features;
}

}  // namespace glproof::spec
