// Known faults of features that a driver lists, and that do not work at all.
#include <fmt/format.h>

#include "core/reference/blocks.hpp"
#include "probes/cells/bytes.hpp"
#include "probes/cells/checks.hpp"

namespace glproof::probes::cells {
namespace {

/// Draws the bound texture's first row of texels into cells.
void show_texels(Board& board, int count, int width, int height = 1) {
  board.use({.fragment_head = "uniform sampler2D image;", .fragment = "fragment = TEXTURE(image, tint.xy);"});
  for (int x = 0; x < count; ++x) board.draw(triangle(x, {(x + 0.5) / width, 0.5 / height, 0, 0}));
}

/// The workaround uploads the same values as rgba8.
void expect_sampled(Board& board, Way way, const char* format, const Image& stored, const Image& sampled) {
  const gl::Texture texture = way == Way::direct ? gl::make_texture(board.driver, spec::format(format), stored)
                                                 : gl::make_texture(board.driver, spec::format("rgba8"), sampled);
  show_texels(board, stored.size.width, stored.size.width);
  board.expect(sampled.texels, "", 1.5);
}

void sample_bgra(Board& board, Way way) {
  const Image texels{color_of(1), color_of(2)};
  expect_sampled(board, way, "bgra8", texels, texels);
}

void sample_red_and_green(Board& board, Way way) {
  const Image one{{0.2, 0, 0, 1}, {0.8, 0, 0, 1}}, two{{0.2, 0.6, 0, 1}, {0.8, 0.4, 0, 1}};
  expect_sampled(board, way, "r8", one, one);
  expect_sampled(board, way, "rg8", two, two);
}

void sample_half_luminance(Board& board, Way way) {
  expect_sampled(board, way, "luminance16f", {{0.25, 0, 0, 1}, {0.75, 0, 0, 1}},
                 {{0.25, 0.25, 0.25, 1}, {0.75, 0.75, 0.75, 1}});
}

const spec::CompressedFormat& compressed(std::string_view name) {
  return *std::ranges::find(spec::compressed_formats(), name, &spec::CompressedFormat::name);
}

// ES 2.0 allows any size with clamped edges and no mipmaps.
void sample_odd_sized_etc1(Board& board, Way way) {
  constexpr int width = 12;
  const Size size = way == Way::direct ? Size{width, 20} : Size{16, 32};
  const reference::KnownImage image = reference::known_image(compressed("etc1_rgb8"), size);
  const gl::Texture texture = gl::empty_texture();
  glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_ETC1_RGB8_OES, size.width, size.height, 0, std::ssize(image.bytes),
                         image.bytes.data());
  show_texels(board, width, size.width, size.height);
  expect(gl::read_pixels({width, 1}), reference::generate({width, 1}, [&](int x, int) {
           return image.texels.at(x, 0).widened(Color(1.001 / 255));
         }));
}

// With the lower endpoint first, index 3 is black. Only the RGBA format makes it transparent.
void sample_black_dxt1(Board& board, Way way) {
  const Bytes block{0x00, 0x00, 0xff, 0xff, 0b01'11'01'11, 0, 0, 0};
  const gl::Texture texture = gl::empty_texture();
  glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGB_S3TC_DXT1_EXT, 4, 4, 0, std::ssize(block), block.data());
  board.use({.fragment_head = "uniform sampler2D image;",
             .fragment = way == Way::direct ? "fragment = TEXTURE(image, tint.xy);"
                                            : "fragment = vec4(TEXTURE(image, tint.xy).rgb, 1.0);"});
  board.draw(triangles({{0.125, 0.125, 0, 0}, {0.375, 0.125, 0, 0}}));
  board.expect({{0, 0, 0, 1}, Color(1)});
}

void read_sixteen_bits(Board& board, Way way) {
  const Image stored{Color(1, 0x1234, 0x8001, 0xfffe) / 65535.0};
  const gl::Texture texture = gl::make_texture(board.driver, spec::format("rgba16"), stored);
  const gl::Framebuffer framebuffer = gl::make_framebuffer(texture);
  spec::Transfer transfer{GL_RGBA, GL_UNSIGNED_SHORT};
  if (way == Way::workaround) {
    transfer = {static_cast<GLenum>(integer_state(GL_IMPLEMENTATION_COLOR_READ_FORMAT)),
                static_cast<GLenum>(integer_state(GL_IMPLEMENTATION_COLOR_READ_TYPE))};
    if (transfer.format != GL_RGBA || (transfer.type != GL_UNSIGNED_SHORT && transfer.type != GL_FLOAT))
      throw gl::Unavailable("the driver's preferred pair does not hold 16 bits of RGBA");
  }
  expect(gl::read_pixels(stored.size, transfer), {reference::around(stored.at(0, 0), 1.0 / 65535)});
}

// Black and white are the same in either colour space.
void multisample_srgb(Board& board, Way way) {
  const gl::Renderbuffer resolved = gl::make_renderbuffer(GL_SRGB8_ALPHA8, board_size);
  const gl::Framebuffer destination = gl::empty_framebuffer();
  gl::attach(GL_COLOR_ATTACHMENT0, resolved);
  if (board.driver.limit("GL_MAX_SAMPLES") < 2) throw gl::Unavailable("GL_MAX_SAMPLES is too low");
  const gl::Renderbuffer samples = gl::make_renderbuffer(GL_SRGB8_ALPHA8, board_size, way == Way::direct ? 2 : 0);
  const gl::Framebuffer source = gl::empty_framebuffer();
  gl::attach(GL_COLOR_ATTACHMENT0, samples);
  gl::require_complete();
  board.draw(sheet(green));
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination.id());
  glBlitFramebuffer(0, 0, side, side, 0, 0, side, side, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, destination.id());
  board.expect(Colors(board_size.area(), green));
}

void read_version_macro(Board& board, Way way) {
  const spec::Version version = board.driver.capabilities().version;
  const int number = 100 * version.major + 10 * version.minor;
  board.use({.fragment = fmt::format("#if {} == {}\nfragment = tint;\n#else\nfragment = tint.grba;\n#endif",
                                     way == Way::direct ? "__VERSION__" : std::to_string(number), number)});
  board.draw(triangle(0, green));
  board.expect({green}, "green if the macro is that of the #version line");
}

void read_depth_and_w(Board& board, Way way) {
  board.use(way == Way::direct
                ? Code{.fragment = "fragment = vec4(gl_FragCoord.zw, tint.ba);"}
                : Code{.vertex = "pass_on(); tint.rg = vec2(0.5 * position.z + 0.5 * position.w, 1.0) / position.w;"});
  Vertices vertices = triangle(0, green, 0.2F);
  for (Vertex& vertex : vertices) vertex.position *= 2.5F;
  board.draw(vertices);
  board.expect({{0.6, 0.4, 0, 1}}, "", 1.5);
}

}  // namespace

Checks support_fault_checks() {
  const auto texture = [](const char* format) { return spec::format(format).support.texture & rules::shaders; };
  const char* use_rgba8 = "Convert the image to rgba8.";
  const char* black = "Textures of this format are black or missing.";
  return known_faults({
      {"version-macro-stuck",
       read_version_macro,
       es(3, 1),
       {"Tests __VERSION__ in a shader of the context's highest version.",
        "Define a macro of your own for the version.", "Shaders leave out their newer features, or fail to compile."},
       "Adreno V@0615",
       "Magnum adreno-glsl-version-stuck-at-300"},
      {"fragcoord-zw-crash",
       read_depth_and_w,
       rules::shaders,
       {"Reads z and w of gl_FragCoord.", "Pass them from the vertex shader.",
        "Fog and depth effects fail to compile."},
       "Adreno 3xx",
       "Skia fCanUseFragCoord; WebGL fragcoord-linking-bug"},
      {"norm16-readback",
       read_sixteen_bits,
       spec::format("rgba16").support.target & es(3, 0),
       {"Reads a 16-bit normalized target as GL_RGBA and GL_UNSIGNED_SHORT.",
        "Read with the pair that the driver names as its preferred one.", "16-bit images come back wrong."},
       "most ES drivers",
       "ANGLE read_pixels_using_implementation_color_read_format_for_norm16"},
      {"bgra-refused",
       sample_bgra,
       texture("bgra8"),
       {"Uploads and samples a BGRA texture.", use_rgba8, black},
       "Adreno",
       "ANGLE bgra_tex_image_formats_broken"},
      {"rg-falsely-listed",
       sample_red_and_green,
       texture("rg8"),
       {"Uploads and samples textures of one and two channels.", use_rgba8, black},
       "Mesa before 11.1",
       "Chromium 139"},
      {"luminance16f",
       sample_half_luminance,
       texture("luminance16f"),
       {"Uploads and samples half-float luminance.", "Use a format with red, green and blue.", black},
       "Adreno; Intel Broadwell",
       "Skia fDisableLuminance16F"},
      {"etc1-npot-crash",
       sample_odd_sized_etc1,
       compressed("etc1_rgb8").texture & rules::shaders,
       {"Uploads and samples an ETC1 image of 12x20 texels.", "Pad the image to powers of two.",
        "The application crashes while it loads textures."},
       "PowerVR SGX 5xx",
       "Chromium 91 etc1_power_of_two_only"},
      {"dxt1-black-alpha",
       sample_black_dxt1,
       compressed("compressed_rgb_s3tc_dxt1").texture & rules::shaders,
       {"Samples the black texels of an opaque DXT1 texture.", "Set alpha to 1 in the shader.",
        "The darkest parts of textures are see-through."},
       "macOS",
       "ANGLE RGB_DXT1_textures_sample_zero_alpha"},
      {"srgb-msaa-refused",
       multisample_srgb,
       gl(3, 0) | es(3, 0),
       {"Draws to a multisampled sRGB renderbuffer, and resolves it.", "Do without multisampling on sRGB targets.",
        "Nothing is drawn when antialiasing is on."},
       "AMD on macOS",
       "Skia fDisableSRGBRenderWithMSAAForMacAMD"},
  });
}

}  // namespace glproof::probes::cells
