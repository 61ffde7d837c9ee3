#include "core/reference/blocks.hpp"

#include "core/reference/block_codecs.hpp"

namespace glproof::reference {
namespace {

KnownImage make_block(const spec::CompressedFormat& format, int serial) {
  using enum spec::Codec;
  const spec::Codec codec = format.codec;
  const Size footprint{format.block_width, format.block_height};
  const bool is_pvrtc = codec == pvrtc || codec == pvrtc_alpha;
  BlockRandom random(is_pvrtc ? 0 : serial);
  if (is_pvrtc) return pvrtc_block(footprint, codec == pvrtc_alpha, random);
  if (codec == astc) return astc_block(footprint, serial, random);
  if (codec >= bptc) return bptc_block(codec, serial, random);
  return codec >= dxt1 ? s3tc_block(codec, serial, random) : etc_block(codec, serial, random);
}

// OES_compressed_paletted_texture: the palette, then the indices, the first texel in the high half of a byte.
KnownImage palette_image(const spec::CompressedFormat& format, Size size) {
  const spec::Format& entry_format = spec::format(format.entry_format);
  const spec::Transfer transfer = spec::route(entry_format, {}).transfer;
  BlockRandom random(format.internal);
  KnownImage image{Bytes(bytes_per_pixel(transfer) << format.index_bits)};
  for (std::uint8_t& byte : image.bytes) byte = random();
  const std::vector<Color> palette = unpack(image.bytes, transfer);
  image.texels = generate(size, [&](int x, int y) {
    const std::uint8_t index = random() % palette.size();
    if (format.index_bits == 4 && (y * size.width + x) % 2 == 1) {
      image.bytes.back() |= index;
    } else {
      image.bytes.push_back(index << (8 - format.index_bits));
    }
    return around(palette[index], 1.0 / 255);
  });
  return image;
}

}  // namespace

KnownImage known_image(const spec::CompressedFormat& format, Size size) {
  if (format.codec == spec::Codec::palette) return palette_image(format, size);
  KnownImage image{{}, Grid<Range>(size, {})};
  int serial = 0;
  for (int bottom = 0; bottom < size.height; bottom += format.block_height) {
    for (int left = 0; left < size.width; left += format.block_width) {
      const KnownImage block = make_block(format, serial++);
      image.bytes.insert(image.bytes.end(), block.bytes.begin(), block.bytes.end());
      for (int y = 0; y < format.block_height && bottom + y < size.height; ++y) {
        for (int x = 0; x < format.block_width && left + x < size.width; ++x)
          image.texels.at(left + x, bottom + y) = block.texels.at(x, y);
      }
    }
  }
  return image;
}

}  // namespace glproof::reference
