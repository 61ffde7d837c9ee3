#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/reference/image.hpp"
#include "core/spec/format.hpp"

// Pixels in client memory, as glTexImage2D takes them and glReadPixels gives them, with no padding between rows.
// Channels sit in a Color as in spec::Bits.
namespace glproof::reference {

using Bytes = std::vector<std::uint8_t>;

std::size_t bytes_per_pixel(spec::Transfer transfer);

/// Rounds each value to the nearest that the type holds.
Bytes pack(std::span<const Color> texels, spec::Transfer transfer);

/// Absent channels read 0, and absent alpha 1.
std::vector<Color> unpack(std::span<const std::uint8_t> bytes, spec::Transfer transfer);

double half_to_double(std::uint16_t bits);

}  // namespace glproof::reference
