#pragma once

#include <string>
#include <string_view>

#include "shader/model/pixels.hpp"

// NumPy's file format, which holds floats, integers and alpha as they are. An array is height by width by channels,
// with the top row first.
namespace glproof::image {

inline constexpr std::string_view npy_mark = "\x93NUMPY";

/// Bytes are written as floats.
std::string encode_npy(const shader::Pixels& pixels);

/// Takes float32, uint32 and int32, with one to four channels. Throws InputError.
shader::Pixels decode_npy(std::string_view bytes);

}  // namespace glproof::image
