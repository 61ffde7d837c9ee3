#pragma once

#include <filesystem>
#include <glm/ext/vector_uint4_sized.hpp>
#include <string>
#include <string_view>

#include "core/reference/bitmap.hpp"

// Image files. Each function throws InputError with the cause, and with the file if it is given one.
namespace glproof::image {

inline constexpr int longest_side = 16384;
inline constexpr std::int64_t most_pixels = std::int64_t{1} << 26;

using Rgba = reference::Grid<glm::u8vec4>;

/// PNG, JPEG or BMP, by its content.
Rgba decode_with_alpha(std::string_view bytes);

/// The same, with transparent pixels laid over black.
reference::Bitmap decode(std::string_view bytes);
reference::Bitmap load(const std::filesystem::path& file);

std::string encode_png(const reference::Bitmap& bitmap);
std::string encode_png(const Rgba& picture);
std::string png_in_base64(const reference::Bitmap& bitmap);

/// Throws now what `save` would throw after long work.
void require_savable(const std::filesystem::path& file, Size size);

/// PNG or BMP, by the file's extension.
void save(const reference::Bitmap& bitmap, const std::filesystem::path& file);

}  // namespace glproof::image
