#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/pipeline_rules.hpp"
#include "probes/cells/programs.hpp"
#include "probes/cells/shapes.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes::cells {

struct Attachment {
  GLenum point, internal;
};

inline constexpr Attachment rgba8_color{GL_COLOR_ATTACHMENT0, GL_RGBA8};

/// A small 8-bit target, and the means to draw coloured vertices on it in any API: by a program where there are
/// shaders, and from a buffer and a vertex array object where there are those. It starts out bound and blank.
class Board {
 public:
  Board(Gpu& context, Programs& source_of_programs);

  /// Goes back to the first target, and clears it.
  void begin();

  // Each moves to a new, blank target. They throw Unavailable if the driver has none such, which `fbo/*` judges.
  void add_depth();
  [[nodiscard]] bool add_stencil();  ///< With depth too if the driver can have both, which it returns.
  void retarget(std::initializer_list<Attachment> attachments, int samples = 0);

  /// Resolves a multisampled target into the first, and goes back to that.
  void resolve();

  const gl::Program& use(const Code& code);
  void use_fixed_function();

  /// Makes the position and colour arrays read Vertex structs from `first`, in the bound buffer if there is one.
  void point_at(const void* first = nullptr);

  /// Uploads the vertices, and points at them.
  void load(const Vertices& vertices);

  void draw(const Vertices& vertices, GLenum primitive = GL_TRIANGLES);

  /// The first cells must have these colours, to so many 8-bit steps, and the rest must be blank.
  void expect(const Colors& colors, std::string_view what = "", double steps = 1) const;

  /// A line may stray by a pixel (OpenGL 4.6 section 14.5.1). So this takes the board as 4x4 blocks, and expects green
  /// in just those that have a `#` in the rows, which run from the top down.
  void expect_blocks(std::string_view rows) const;

  Gpu& gpu;
  const gl::Driver& driver = gpu.driver;
  Programs& programs;
  std::string detail;  ///< For the result, if it passes.

 private:
  void require_surface_bits(GLenum name, int least, int most) const;

  gl::Canvas canvas_{driver, board_size};
  std::optional<gl::Framebuffer> framebuffer_;
  std::vector<gl::Renderbuffer> renderbuffers_;
  std::vector<gl::Texture> textures_;
  std::optional<gl::VertexArray> array_;
  std::optional<gl::Buffer> buffer_;
  Vertices in_memory_;  ///< Where there are no buffers.
  bool has_program_ = false, is_fixed_function_ = !driver.has(rules::shaders);
};

/// A buffer that holds `items`, left bound to `target`.
template <class Item>
gl::Buffer make_buffer(GLenum target, const std::vector<Item>& items, GLenum usage = GL_STATIC_DRAW) {
  gl::Buffer buffer;
  glBindBuffer(target, buffer.id());
  glBufferData(target, std::ssize(items) * sizeof(Item), items.data(), usage);
  return buffer;
}

/// GL takes an offset into a buffer as a pointer.
inline const void* at_byte(std::size_t offset) { return reinterpret_cast<const void*>(offset); }

inline int integer_state(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

/// What a function that maps a buffer returned. Throws Wrong if that is null.
std::uint8_t* mapped(void* memory);

/// Throws Unavailable if the contents were lost, which a change of screen mode may legally cause.
void require_unmapped(GLboolean result);

}  // namespace glproof::probes::cells
