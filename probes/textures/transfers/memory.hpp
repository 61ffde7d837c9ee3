#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/reference/transfer.hpp"
#include "probes/textures/model/known_texture.hpp"

// Pixels in the application's memory or in a buffer, laid out as OpenGL 4.6 section 8.4.4.1 says.
namespace glproof::probes::textures {

enum class Direction { unpack, pack };
enum class Memory { client, buffer };

/// The settings of glPixelStorei, and where the pixels start.
struct Store {
  int alignment = 1, row_length = 0, skip_pixels = 0, skip_rows = 0, image_height = 0, skip_images = 0;
  int swap_bytes = 0;
  int offset = 0;

  /// Those that are not at their defaults, such as "alignment 8, row length 11".
  [[nodiscard]] std::string describe() const;
};

/// The settings hold while this lives.
class UsingStore {
 public:
  UsingStore(Direction direction, const Store& store);
  UsingStore(const UsingStore&) = delete;
  UsingStore& operator=(const UsingStore&) = delete;
  ~UsingStore();

 private:
  Direction direction_;
  Store store_;
};

/// Where each pixel of a block lies.
struct Layout {
  Store store;
  glm::ivec3 size;
  spec::Transfer transfer;

  [[nodiscard]] std::size_t row_stride() const;
  [[nodiscard]] std::size_t address(glm::ivec3 place) const;

  /// Up to the end of the last pixel, and no further.
  [[nodiscard]] std::size_t length() const;

  /// Memory of that length which holds the texels, with `filler` between them.
  [[nodiscard]] reference::Bytes lay_out(const Block<Color>& texels) const;

  /// `memory` must hold the values, and still hold `filler` elsewhere, except where alignment pads a row.
  void expect_in(const reference::Bytes& memory, const Block<Range>& values) const;

  static constexpr std::uint8_t filler = 0xcd;
};

/// Bytes that GL reads pixels from or writes them to. A buffer is bound while this lives.
class PixelMemory {
 public:
  PixelMemory(const gl::Driver& driver, Direction direction, Memory memory, reference::Bytes bytes);

  /// The argument by which a call finds the byte at `address`.
  [[nodiscard]] void* at(std::size_t address = 0);

  [[nodiscard]] const reference::Bytes& contents();

 private:
  const gl::Driver& driver_;
  GLenum binding_;
  reference::Bytes bytes_;
  std::optional<gl::Buffer> buffer_;
};

/// Sends fresh texels to a box with glTexSubImage, or to a level with glTexImage, and notes them.
enum class Upload { sub_image, image };
void unpack_into(const Gpu& gpu, KnownTexture& texture, const Box& box, const Store& store, Memory memory,
                 Upload call = Upload::sub_image, std::optional<spec::Transfer> transfer = {});

/// What a transfer gives of the values that a format stores.
Block<Range> as_packed(Block<Range> values, const spec::Format& format, spec::Transfer transfer);

/// Reads a box of the bound FBO, which shows `texture`, into memory of just the length needed, and compares it.
void expect_packed(const Gpu& gpu, const KnownTexture& texture, const Box& box, const Store& store, Memory memory,
                   spec::Transfer transfer = {GL_RGBA, GL_UNSIGNED_BYTE});

}  // namespace glproof::probes::textures
