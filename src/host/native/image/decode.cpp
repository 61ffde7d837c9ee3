#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <memory>

#include "host/native/image/decoders.hpp"
#include "host/native/image/image.hpp"
#include "host/native/system/files.hpp"

namespace glproof::image {

Rgba room_for(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > longest_side || width * height > most_pixels) {
    throw InputError(fmt::format("the image is {}x{}; the limits are 1 to {} a side, and {} pixels", width, height,
                                 longest_side, most_pixels));
  }
  return {{static_cast<int>(width), static_cast<int>(height)}, glm::u8vec4()};
}

InputError unreadable(std::string_view libraries_reason) {
  return InputError(fmt::format("the image is truncated, damaged or of a rare kind: {}", libraries_reason));
}

Rgba decode_png(std::string_view bytes) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) throw unreadable(png.message);
  Rgba image = room_for(png.width, png.height);
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (png_image_finish_read(&png, nullptr, image.texels.data(), -4 * image.size.width, nullptr) == 0)
    throw unreadable(png.message);
  return image;
}

Rgba decode_with_alpha(std::string_view bytes) {
  auto* const decoder = bytes.starts_with("\x89PNG")    ? decode_png
                        : bytes.starts_with("\xff\xd8") ? decode_jpeg
                        : bytes.starts_with("BM")       ? decode_bmp
                                                        : nullptr;
  if (decoder == nullptr) throw InputError("not a PNG, JPEG or BMP image");
  return decoder(bytes);
}

reference::Bitmap decode(std::string_view bytes) {
  const Rgba image = decode_with_alpha(bytes);
  return reference::generate(image.size, [&](int x, int y) {
    const glm::ivec4 pixel = image.at(x, y);
    return glm::u8vec3((glm::ivec3(pixel) * pixel.a + 127) / 255);
  });
}

reference::Bitmap load(const std::filesystem::path& file) {
  const std::string bytes = read_file(file);
  try {
    return decode(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace glproof::image
