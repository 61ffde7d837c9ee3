#include "host/native/shader_files/npy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>

#include "core/base/error.hpp"
#include "host/native/image/image.hpp"

namespace glproof::image {
namespace {

using shader::Channel;

constexpr std::array<std::pair<Channel, const char*>, 3> npy_types{
    {{Channel::float32, "'<f4'"}, {Channel::uint32, "'<u4'"}, {Channel::int32, "'<i4'"}}};

/// The mark, version 1.0, and the header's length in two bytes.
constexpr std::size_t npy_preamble = 10;

}  // namespace

std::string encode_npy(const shader::Pixels& pixels) {
  const shader::Pixels wide =
      upside_down(pixels.channel == Channel::byte ? converted(pixels, Channel::float32) : pixels);
  const auto type = std::ranges::find(npy_types, wide.channel, &std::pair<Channel, const char*>::first);
  constexpr std::size_t header_bytes = 128 - npy_preamble;  // The data must start at a multiple of 64.
  const std::string header = fmt::format("{{'descr': {}, 'fortran_order': False, 'shape': ({}, {}, 4), }}",
                                         type->second, wide.size.height, wide.size.width);
  std::string bytes =
      std::string(npy_mark) + std::string{1, 0, header_bytes, 0} + fmt::format("{:{}}\n", header, header_bytes - 1);
  return bytes.append(wide.data.begin(), wide.data.end());
}

shader::Pixels decode_npy(std::string_view bytes) {
  if (bytes.size() < npy_preamble || bytes[npy_mark.size()] != 1) throw InputError("not version 1 of the .npy format");
  const std::size_t length = static_cast<unsigned char>(bytes[8]) + 256U * static_cast<unsigned char>(bytes[9]);
  const std::string header(bytes.substr(npy_preamble, length));
  bytes.remove_prefix(npy_preamble + header.size());
  const auto type =
      std::ranges::find_if(npy_types, [&](auto& each) { return header.find(each.second) != header.npos; });
  const std::size_t shape = header.find('(');
  int height = 0, width = 0, channels = 1, more = 0;
  const int axes =
      shape == header.npos ? 0 : std::sscanf(&header[shape], "(%6d, %6d, %6d, %6d", &height, &width, &channels, &more);
  if (type == npy_types.end() || header.find("False") == header.npos || axes < 2 || axes > 3 || channels < 1 ||
      channels > 4) {
    throw InputError("the array must be float32, uint32 or int32, in C order, and height by width by up to 4 channels");
  }
  if (std::min(width, height) < 1 || std::max(width, height) > longest_side)
    throw InputError(fmt::format("the array is {}x{}; the limits are 1 to {} a side", width, height, longest_side));
  const Size size{width, height};
  const std::size_t given = 4 * channels;
  if (bytes.size() != size.area() * given) throw InputError("the array's data is not as long as its shape says");
  shader::Pixels pixels(size, type->first);
  for (std::size_t i = 0; i < pixels.count(); ++i) {
    pixels.set(i, {0, 0, 0, 1});
    std::memcpy(&pixels.data[i * pixels.bytes_each()], &bytes[i * given], given);
  }
  return upside_down(pixels);
}

}  // namespace glproof::image
