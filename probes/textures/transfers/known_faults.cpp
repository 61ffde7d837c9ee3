// Known faults of uploads and reads.
#include <fmt/format.h>

#include "probes/textures/model/checks.hpp"
#include "probes/textures/transfers/memory.hpp"

namespace glproof::probes::textures {
namespace {

constexpr spec::Transfer rgba_bytes{GL_RGBA, GL_UNSIGNED_BYTE};

Box rows_of(const Box& box, int first, int count) {
  return {box.level, box.origin + glm::ivec3(0, first, 0), {box.size.x, count, 1}};
}

/// A workaround may send the rows from `first_apart` on in calls of their own, which need no settings.
template <class Send>
void send_rows(Direction direction, const Layout& layout, const Box& box, int first_apart, const Send& send) {
  if (first_apart > 0) {
    const UsingStore settings(direction, layout.store);
    send(rows_of(box, 0, first_apart), layout.store.offset);
  }
  for (int row = first_apart; row < box.size.y; ++row) send(rows_of(box, row, 1), layout.address({0, row, 0}));
}

void unpack_rows(Gpu& gpu, KnownTexture& texture, const Box& box, const Block<Color>& texels, const Store& store,
                 int first_apart) {
  const Layout layout{store, box.size, texture.route().transfer};
  PixelMemory pixels(gpu.driver, Direction::unpack, Memory::buffer, layout.lay_out(texels));
  send_rows(Direction::unpack, layout, box, first_apart,
            [&](const Box& rows, std::size_t address) { texture.tex_sub_image(rows, pixels.at(address)); });
  texture.note(box, texels);
  texture.expect_contents();
}

void pack_rows(Gpu& gpu, const KnownTexture& texture, const Box& box, const Store& store, Memory memory,
               int first_apart) {
  const Layout layout{store, box.size, rgba_bytes};
  PixelMemory pixels(gpu.driver, Direction::pack, memory, reference::Bytes(layout.length(), Layout::filler));
  send_rows(Direction::pack, layout, box, first_apart, [&](const Box& rows, std::size_t address) {
    glReadPixels(rows.origin.x, rows.origin.y, rows.size.x, rows.size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.at(address));
  });
  layout.expect_in(pixels.contents(), as_packed(texture.record(box), texture.format(), rgba_bytes));
}

constexpr Store overlapping{.row_length = 5};

/// Texels that are equal wherever `overlapping` gives them one address, so that the order of writing cannot matter.
Block<Color> overlapping_texels(KnownTexture& texture) {
  const glm::ivec3 size = texture.size();
  const Block<Color> line = texture.fresh({size.x + size.y * overlapping.row_length, 1, 1});
  Block<Color> texels(size, Color(0));
  for_each_place(size, [&](glm::ivec3 at) { texels.at(at) = line.texels.at(at.y * overlapping.row_length + at.x); });
  return texels;
}

void unpack_overlapping_rows(Gpu& gpu, Way way) {
  KnownTexture texture = KnownTexture::filled(gpu);
  unpack_rows(gpu, texture, texture.whole(), overlapping_texels(texture), overlapping,
              way == Way::direct ? texture.size().y : 0);
}

void pack_overlapping_rows(Gpu& gpu, Way way) {
  KnownTexture texture(gpu);
  texture.define(texture.whole(), overlapping_texels(texture));
  const gl::Framebuffer framebuffer = framebuffer_of(texture, texture.whole());
  pack_rows(gpu, texture, texture.whole(), overlapping, Memory::buffer, way == Way::direct ? texture.size().y : 0);
}

// Rows of 20 bytes are padded to 24, but the last needs no padding.
void unpack_last_row_padding(Gpu& gpu, Way way) {
  KnownTexture texture = KnownTexture::filled(gpu);
  const Box box = rectangle(1, 1, 5, 4);
  unpack_rows(gpu, texture, box, texture.fresh(box.size), {.alignment = 8}, way == Way::direct ? 4 : 3);
}

void pack_last_row_padding(Gpu& gpu, Way way) {
  const Surface source(gpu);
  pack_rows(gpu, source.color, rectangle(1, 1, 5, 4), {.alignment = 8}, Memory::buffer, way == Way::direct ? 4 : 3);
}

void pack_skip_ignored(Gpu& gpu, Way way) {
  const Surface source(gpu);
  const Store skipping{.row_length = 12, .skip_pixels = 3, .skip_rows = 2};
  const Store offset{.row_length = 12, .offset = (2 * 12 + 3) * 4};
  for (const Memory memory : {Memory::client, Memory::buffer})
    expect_packed(gpu, source.color, rectangle(2, 1, 6, 5), way == Way::direct ? skipping : offset, memory);
}

void unpack_image_height(Gpu& gpu, Way way) {
  for (const GLenum kind : {GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY}) {
    KnownTexture texture(gpu, {kind});
    if (way == Way::direct)
      unpack_into(gpu, texture, texture.whole(), {.image_height = 11}, Memory::buffer, Upload::image);
    if (way == Way::workaround) {
      texture.allocate(texture.whole());
      for (int layer = 0; layer < texture.size().z; ++layer)
        unpack_into(gpu, texture, texture.whole().in_layer(layer), {}, Memory::buffer);
    }
    texture.expect_contents(texture.target().title);
  }
}

void row_length_one_channel(Gpu& gpu, Way way) {
  for (const char* format : {"r8", "alpha8", "luminance8"}) {
    if (!gpu.driver.has(spec::format(format).support.texture)) continue;
    KnownTexture texture = KnownTexture::filled(gpu, {GL_TEXTURE_2D, format});
    unpack_into(gpu, texture, rectangle(1, 1, 13, 6), {.row_length = way == Way::direct ? 21 : 0}, Memory::client);
    texture.expect_contents(format);
  }
}

// A driver with the fault reads 64 KiB past the end. That shows only where it meets memory that is not mapped.
void row_length_overread(Gpu& gpu, Way way) {
  KnownTexture texture = KnownTexture::filled(gpu);
  unpack_into(gpu, texture, rectangle(0, 0, 16, 4), {.row_length = way == Way::direct ? 16384 : 0}, Memory::client);
  texture.expect_contents();
}

void pbo_stride(Gpu& gpu, Way way) {
  for (const int width : {7, 25, 48, 100}) {
    KnownTexture texture = KnownTexture::filled(gpu, {GL_TEXTURE_2D, "rgba8", {128, 4, 1}});
    const Store store{.alignment = 4, .row_length = way == Way::direct ? 0 : (width + 63) / 64 * 64};
    unpack_into(gpu, texture, rectangle(3, 0, width, 4), store, Memory::buffer);
    texture.expect_contents(fmt::format("{} pixels a row", width));
  }
}

void pbo_offset(Gpu& gpu, Way way) {
  KnownTexture texture = KnownTexture::filled(gpu);
  for (const int offset : {4, 256, 4096}) {
    unpack_into(gpu, texture, rectangle(0, 2, 16, 4), {.offset = way == Way::direct ? offset : 0}, Memory::buffer);
    texture.expect_contents(fmt::format("offset {}", offset));
  }
}

void rgb8_pbo_alpha(Gpu& gpu, Way way) {
  KnownTexture record(gpu, {GL_TEXTURE_2D, "rgb8", {4, 4, 1}});
  const gl::Renderbuffer storage = gl::make_renderbuffer(way == Way::direct ? GL_RGB8 : GL_RGBA8, {4, 4});
  const gl::Framebuffer framebuffer = gl::empty_framebuffer();
  gl::attach(GL_COLOR_ATTACHMENT0, storage);
  gl::require_complete();
  clear_color({1, 0.4, 0, 1});
  record.note(record.whole(), Color(1, 0.4, 0, 1));
  expect_packed(gpu, record, record.whole(), {}, Memory::buffer);
}

void rg8_readback(Gpu& gpu, Way way) {
  const Surface source(gpu, "rg8");
  const spec::Transfer transfer = way == Way::direct ? spec::Transfer{GL_RG, GL_UNSIGNED_BYTE} : rgba_bytes;
  expect_packed(gpu, source.color, source.whole(), {}, Memory::client, transfer);
}

void upload_to_attached(Gpu& gpu, Way way) {
  Surface target(gpu);
  target.draw(target.whole());
  const Box box = rectangle(0, 0, 8, 4);
  if (way == Way::direct) target.color.update(box);
  if (way == Way::workaround) {
    const KnownTexture data = KnownTexture::filled(gpu, {GL_TEXTURE_2D, "rgba8", box.size});
    show(gpu, data);
    target.color.note(box, data.record(box));
  }
  target.draw(rectangle(12, 2, 3, 3));
  target.color.expect_contents();
}

}  // namespace

Checks transfer_fault_checks() {
  const Rule buffers = rules::pixel_buffers, modern = gl() | es(3, 0);
  const Rule overlaps = buffers & spec::native();  // WebGL forbids rows that overlap.
  return known_faults({
      {"unpack-overlapping-rows",
       unpack_overlapping_rows,
       overlaps,
       {"Uploads from a pixel buffer with a row length below the width.", "Upload one row a call.",
        "Images whose rows share memory are garbled."},
       "NVIDIA",
       "ANGLE unpack_overlapping_rows_separately_unpack_buffer"},
      {"pack-overlapping-rows",
       pack_overlapping_rows,
       with_target(overlaps),
       {"Reads into a pixel buffer with a row length below the width.", "Read one row a call.",
        "Reads whose rows share memory are garbled."},
       "NVIDIA",
       "ANGLE pack_overlapping_rows_separately_pack_buffer"},
      {"unpack-last-row-padding",
       unpack_last_row_padding,
       buffers,
       {"Uploads from a pixel buffer that ends with the last pixel, without the last row's padding.",
        "Upload the last row in a call of its own, with an alignment of 1.", "Uploads from pixel buffers are refused."},
       "macOS; NVIDIA",
       "ANGLE unpack_last_row_separately_for_padding_inclusion"},
      {"pack-last-row-padding",
       pack_last_row_padding,
       with_target(buffers),
       {"Reads into a pixel buffer that ends with the last pixel, without the last row's padding.",
        "Read the last row in a call of its own, with an alignment of 1.", "Reads into pixel buffers are refused."},
       "macOS; NVIDIA",
       "ANGLE pack_last_row_separately_for_padding_inclusion"},
      {"pack-skip-ignored",
       pack_skip_ignored,
       with_target(buffers),
       {"Reads with GL_PACK_SKIP_ROWS and GL_PACK_SKIP_PIXELS set.",
        "Add the skipped bytes to the pointer or the offset.",
        "A tile that is read into a larger image lands in its corner."},
       "Apple's OpenGL driver",
       "ANGLE emulate_pack_skip_rows_and_pack_skip_pixels"},
      {"unpack-image-height",
       unpack_image_height,
       facilities().version_3,
       {"Uploads a 3D and an array texture from a pixel buffer, with an image height above their height.",
        "Upload one layer a call.", "Layers after the first are shifted."},
       "Intel on macOS",
       "Chromium 196, unpack_image_height_workaround_with_unpack_buffer"},
      {"row-length-one-channel",
       row_length_one_channel,
       modern | es("EXT_unpack_subimage"),
       {"Uploads pixels of one byte with a row length.", "Copy the rows so that they follow one another.",
        "Glyphs and masks are garbled."},
       "PowerVR GE8300",
       "Skia fWritePixelsRowBytesSupport"},
      {"row-length-overread",
       row_length_overread,
       modern | es("EXT_unpack_subimage"),
       {"Uploads with a long row length, from memory that ends with the last pixel.",
        "Copy the rows so that they follow one another.", "The application crashes now and then while it uploads."},
       "iOS",
       "Skia fWritePixelsRowBytesSupport"},
      {"pbo-stride",
       pbo_stride,
       buffers,
       {"Uploads from a pixel buffer whose rows are no multiple of 128 bytes.",
        "Pad each row to a multiple of 256 bytes.", "Images from pixel buffers are garbled at some widths."},
       "Adreno 3xx; AMD on macOS",
       "WebRender required_pbo_stride, and Mozilla bug 1696039"},
      {"pbo-offset",
       pbo_offset,
       buffers,
       {"Uploads from offsets within a pixel buffer.", "Give each upload a buffer of its own, from offset 0.",
        "Images from a shared staging buffer are wrong."},
       "AMD on macOS",
       "WebRender supports_nonzero_pbo_offsets"},
      {"rgb8-pbo-alpha",
       rgb8_pbo_alpha,
       with_target(buffers, "rgb8"),
       {"Reads an rgb8 renderbuffer into a pixel buffer as RGBA, which must give an alpha of 1.", "Draw to rgba8.",
        "Screenshots and captured video are transparent."},
       "AMD on macOS",
       "WebGL conformance test read-pixels-from-rgb8-into-pbo-bug"},
      {"rg8-readback",
       rg8_readback,
       with_target(gl(), "rg8"),
       {"Reads an rg8 target as GL_RG and GL_UNSIGNED_BYTE.", "Read it as GL_RGBA, and drop two channels.",
        "Two-channel images come back wrong."},
       "Radeon on macOS",
       "Skia fDisallowDirectRG8ReadPixels"},
      {"upload-to-attached",
       upload_to_attached,
       with_target(rules::fbo),
       {"Uploads to part of a texture between two draws to it.", "Upload to another texture, and draw that in.",
        "Uploads to an atlas that is also drawn to are lost."},
       "Tegra 3; Adreno 4xx",
       "Skia fDisallowTexSubImageForUnormConfigTexturesEverBoundToFBO"},
  });
}

}  // namespace glproof::probes::textures
