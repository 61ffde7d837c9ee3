#include "core/reference/transfer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <glm/gtc/packing.hpp>
#include <stdexcept>

namespace glproof::reference {
namespace {

static_assert(std::endian::native == std::endian::little, "a pixel is read as one little-endian string of bits");

enum class Number { unsigned_whole, signed_whole, half, single, small_float };

/// One channel's place in a pixel.
struct Field {
  int channel, offset, bits;
  Number number;
  bool normalized;

  [[nodiscard]] double largest() const { return std::ldexp(1, bits - (number == Number::signed_whole ? 1 : 0)) - 1; }
  [[nodiscard]] std::uint64_t mask() const { return (std::uint64_t{1} << bits) - 1; }
};

struct PixelLayout {
  std::vector<Field> fields;
  std::size_t bytes;
};

std::vector<int> channels_of(GLenum format) {
  switch (format) {
    case GL_RED:
    case GL_RED_INTEGER:
    case GL_LUMINANCE:
    case GL_SLUMINANCE:
    case GL_DEPTH_COMPONENT:
    case GL_STENCIL_INDEX:
      return {0};
    case GL_RG:
    case GL_RG_INTEGER:
    case GL_DEPTH_STENCIL:
      return {0, 1};
    case GL_RGB:
    case GL_RGB_INTEGER:
    case GL_SRGB:
      return {0, 1, 2};
    case GL_RGBA:
    case GL_RGBA_INTEGER:
    case GL_SRGB_ALPHA:
      return {0, 1, 2, 3};
    case GL_BGRA:
      return {2, 1, 0, 3};
    case GL_ALPHA:
      return {3};
    case GL_LUMINANCE_ALPHA:
    case GL_SLUMINANCE_ALPHA:
      return {0, 3};
    default:
      throw std::logic_error("no codec for this transfer format");
  }
}

PixelLayout layout_of(spec::Transfer transfer) {
  using enum Number;
  const std::vector<int> channels = channels_of(transfer.format);
  constexpr std::array whole_formats{GL_RED_INTEGER, GL_RG_INTEGER, GL_RGB_INTEGER, GL_RGBA_INTEGER, GL_STENCIL_INDEX};
  const bool normalized = std::ranges::count(whole_formats, static_cast<int>(transfer.format)) == 0;
  const auto array_of = [&](int bits, Number number) {
    PixelLayout layout{{}, channels.size() * bits / 8};
    for (int i = 0; i < std::ssize(channels); ++i)
      layout.fields.push_back({channels[i], i * bits, bits, number, normalized});
    return layout;
  };
  const auto packed = [&](std::size_t bytes, spec::Bits offsets, spec::Bits bits, Number number = unsigned_whole) {
    PixelLayout layout{{}, bytes};
    for (std::size_t i = 0; i < channels.size(); ++i) {
      layout.fields.push_back({channels[i], offsets.at(i), bits.at(i), number, normalized});
    }
    return layout;
  };
  switch (transfer.type) {
    case GL_UNSIGNED_BYTE:
      return array_of(8, unsigned_whole);
    case GL_BYTE:
      return array_of(8, signed_whole);
    case GL_UNSIGNED_SHORT:
      return array_of(16, unsigned_whole);
    case GL_SHORT:
      return array_of(16, signed_whole);
    case GL_UNSIGNED_INT:
      return array_of(32, unsigned_whole);
    case GL_INT:
      return array_of(32, signed_whole);
    case GL_HALF_FLOAT:
    case GL_HALF_FLOAT_OES:
      return array_of(16, half);
    case GL_FLOAT:
      return array_of(32, single);
    case GL_UNSIGNED_SHORT_5_6_5:
      return packed(2, {11, 5, 0}, {5, 6, 5});
    case GL_UNSIGNED_SHORT_4_4_4_4:
      return packed(2, {12, 8, 4, 0}, {4, 4, 4, 4});
    case GL_UNSIGNED_SHORT_5_5_5_1:
      return packed(2, {11, 6, 1, 0}, {5, 5, 5, 1});
    case GL_UNSIGNED_INT_2_10_10_10_REV:
      return packed(4, {0, 10, 20, 30}, {10, 10, 10, 2});
    case GL_UNSIGNED_SHORT_4_4_4_4_REV:
      return packed(2, {0, 4, 8, 12}, {4, 4, 4, 4});
    case GL_UNSIGNED_SHORT_1_5_5_5_REV:
      return packed(2, {0, 5, 10, 15}, {5, 5, 5, 1});
    case GL_UNSIGNED_INT_10F_11F_11F_REV:
      return packed(4, {0, 11, 22}, {11, 11, 10}, small_float);
    case GL_UNSIGNED_INT_5_9_9_9_REV:
      return {{}, 4};  // Its channels share an exponent, so they are not fields.
    case GL_UNSIGNED_INT_24_8:
      if (transfer.format == GL_DEPTH_COMPONENT) return packed(4, {8}, {24});  // NV_read_depth_stencil
      return {{{0, 8, 24, unsigned_whole, true}, {1, 0, 8, unsigned_whole, false}}, 4};
    case GL_FLOAT_32_UNSIGNED_INT_24_8_REV:
      return {{{0, 0, 32, single, false}, {1, 32, 8, unsigned_whole, false}}, 8};
    default:
      throw std::logic_error("no codec for this transfer type");
  }
}

/// A float of 10 or 11 bits is a half without its sign and its lowest bits.
int bits_below(const Field& small_float) { return 15 - small_float.bits; }

std::uint64_t to_bits(double value, const Field& field) {
  if (field.number == Number::small_float) {
    const std::uint64_t half = glm::packHalf1x16(static_cast<float>(std::max(0.0, value)));
    return (half + (1U << (bits_below(field) - 1))) >> bits_below(field);
  }
  if (field.number == Number::half) return glm::packHalf1x16(static_cast<float>(value));
  if (field.number == Number::single) return std::bit_cast<std::uint32_t>(static_cast<float>(value));
  const double largest = field.largest();
  const double least = field.number == Number::signed_whole ? -largest - 1 : 0;
  return std::llround(std::clamp(field.normalized ? value * largest : value, least, largest)) & field.mask();
}

double from_bits(std::uint64_t bits, const Field& field) {
  if (field.number == Number::small_float) return half_to_double(bits << bits_below(field));
  if (field.number == Number::half) return half_to_double(bits);
  if (field.number == Number::single) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  const double largest = field.largest();
  auto value = static_cast<double>(bits);
  if (value > largest) value -= 2 * (largest + 1);
  return field.normalized ? std::max(value / largest, -1.0) : value;
}

}  // namespace

std::size_t bytes_per_pixel(spec::Transfer transfer) { return layout_of(transfer).bytes; }

Bytes pack(std::span<const Color> texels, spec::Transfer transfer) {
  const PixelLayout layout = layout_of(transfer);
  Bytes bytes(texels.size() * layout.bytes);
  for (std::size_t i = 0; i < texels.size(); ++i) {
    std::array<std::uint64_t, 2> pixel{};
    if (transfer.type == GL_UNSIGNED_INT_5_9_9_9_REV) pixel[0] = glm::packF3x9_E1x5(texels[i]);
    for (const Field& field : layout.fields) {
      pixel[field.offset / 64] |= to_bits(texels[i][field.channel], field) << field.offset % 64;
    }
    std::memcpy(&bytes[i * layout.bytes], pixel.data(), layout.bytes);
  }
  return bytes;
}

std::vector<Color> unpack(std::span<const std::uint8_t> bytes, spec::Transfer transfer) {
  const PixelLayout layout = layout_of(transfer);
  std::vector<Color> texels(bytes.size() / layout.bytes, Color(0, 0, 0, 1));
  for (std::size_t i = 0; i < texels.size(); ++i) {
    std::array<std::uint64_t, 2> pixel{};
    std::memcpy(pixel.data(), &bytes[i * layout.bytes], layout.bytes);
    if (transfer.type == GL_UNSIGNED_INT_5_9_9_9_REV) texels[i] = Color(glm::unpackF3x9_E1x5(pixel[0]), 1);
    for (const Field& field : layout.fields) {
      texels[i][field.channel] = from_bits(pixel[field.offset / 64] >> field.offset % 64 & field.mask(), field);
    }
  }
  return texels;
}

double half_to_double(std::uint16_t bits) { return glm::unpackHalf1x16(bits); }

}  // namespace glproof::reference
