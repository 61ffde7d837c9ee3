#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "probes/textures/model/known_texture.hpp"

// Drawing to known textures. Each function leaves its FBO bound.
namespace glproof::probes::textures {

/// An FBO whose only attachment is the first layer of `image`. Throws Declined unless it is complete.
gl::Framebuffer framebuffer_of(const KnownTexture& texture, const Box& image);

/// Paints a rectangle of the bound FBO with a quad, and leaves the viewport there.
void paint(Gpu& gpu, const Box& box, const Color& color, gl::Numbers numbers = gl::Numbers::floats);

/// The same in a fresh colour, which is noted in the texture that the FBO draws to.
void paint(Gpu& gpu, KnownTexture& texture, const Box& box);

/// Turns the scissor test on, for a rectangle.
void scissor(const Box& box);

/// Clears draw buffer 0 by glClear, or by the glClearBuffer that an integer format needs.
void clear_color(const Color& color, gl::Numbers numbers = gl::Numbers::floats);

/// Fills the viewport's first pixels with level 0 of a 2D texture, texel for pixel.
void show(Gpu& gpu, const KnownTexture& texture);

/// With the channels that a format lacks as a read gives them.
Range with_missing_channels(const spec::Format& format, Range stored);

/// Reads the bound FBO with glReadPixels, and compares it with what a format stores.
void expect_read(const Gpu& gpu, const spec::Format& format, const Block<Range>& stored, std::string_view what = "");

/// An FBO of one colour texture and perhaps a depth or stencil renderbuffer, with a record of what each must hold.
/// Depths are 0.25, 0.5, 0.75 or 1. They are written by drawing and found by the tests, which works in every API.
class Surface {
 public:
  static constexpr glm::ivec3 usual_size{16, 8, 1};

  /// All of it holds fresh values. Throws Declined unless it is complete.
  explicit Surface(Gpu& context, const char* color_format = "rgba8", const char* depth_format = nullptr,
                   glm::ivec3 size = usual_size);

  void bind(GLenum binding = GL_FRAMEBUFFER) const { glBindFramebuffer(binding, framebuffer.id()); }
  [[nodiscard]] Box whole() const { return color.whole(); }

  /// Draws a quad in a fresh colour, which also writes that depth and stencil value.
  void draw(const Box& box, double depth = 0.5, int stencil = 0);

  /// Puts other values in each part of every buffer.
  void draw_patches();

  /// Gives the same objects new storage, of undefined contents, while they stay attached.
  void resize(glm::ivec3 size);

  void note_depth(const Box& box, double depth);
  void note_stencil(const Box& box, int stencil, int mask = 0xff);

  /// Compares every buffer with the record, from the known GL state. The tests leave their findings in the colour.
  void expect_contents(std::string_view what = "");

  KnownTexture color;
  gl::Framebuffer framebuffer;
  std::optional<gl::Renderbuffer> depth_storage;
  Block<double> depths;
  Block<int> stencils;

 private:
  void expect_depth_and_stencil(std::string_view what);

  Gpu* gpu_;
  const spec::Format* depth_format_ = nullptr;
};

/// Those that the sweeps give to a Surface.
inline constexpr std::array depth_formats{"depth_component16", "depth24_stencil8", "depth32f_stencil8"};

/// An FBO of one multisampled rgba8 renderbuffer.
struct Multisampled {
  Multisampled(const Gpu& gpu, Size size);

  gl::Renderbuffer storage;
  gl::Framebuffer framebuffer = gl::empty_framebuffer();
};

/// Makes a renderbuffer of a depth or stencil format, and attaches it to the bound FBO.
gl::Renderbuffer attach_depth_stencil(const spec::Format& format, Size size);

/// Binds one FBO for reading and another for drawing, and copies a rectangle to the same place.
void blit(const gl::Framebuffer& from, const gl::Framebuffer& to, const Box& box,
          GLbitfield buffers = GL_COLOR_BUFFER_BIT);

/// The most samples up to four. Throws Unavailable without multisampling, which the checks of formats report.
int some_samples(const gl::Driver& driver);

}  // namespace glproof::probes::textures
