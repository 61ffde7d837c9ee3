#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/error.hpp"
#include "host/native/image/image.hpp"

// Debian 12's stb_image overruns buffers on damaged JPEGs, so it is trusted with BMP alone.
namespace glproof::image {

Rgba decode_png(std::string_view bytes);
Rgba decode_jpeg(std::string_view bytes);
Rgba decode_bmp(std::string_view bytes);

/// Room for an image of the size that its header gives. Throws InputError past the limits.
Rgba room_for(std::int64_t width, std::int64_t height);

InputError unreadable(std::string_view libraries_reason);

}  // namespace glproof::image
