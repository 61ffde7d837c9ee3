#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <fmt/format.h>
#include <png.h>
#include <stb/stb_image_write.h>

#include <boost/beast/core/detail/base64.hpp>
#include <memory>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/image/image.hpp"
#include "host/native/system/files.hpp"

namespace glproof::image {
namespace {

std::string kind_of(const std::filesystem::path& file) { return lower_case(file.extension().string()); }

std::string encode_bmp(const reference::Bitmap& bitmap) {
  std::string bytes;
  bytes.reserve(3 * bitmap.size.area() + 3 * bitmap.size.height + 64);
  const auto append = [](void* all, void* part, int size) {
    static_cast<std::string*>(all)->append(static_cast<char*>(part), size);
  };
  stbi_flip_vertically_on_write(1);
  stbi_write_bmp_to_func(append, &bytes, bitmap.size.width, bitmap.size.height, 3, bitmap.texels.data());
  return bytes;
}

template <class Texel>
std::string png_of(const reference::Grid<Texel>& bitmap) {
  constexpr int channels = sizeof(Texel);
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(bitmap.size.width),
                .height = static_cast<png_uint_32>(bitmap.size.height),
                .format = channels == 4 ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  const auto room = std::make_unique_for_overwrite<char[]>(size);  // Only the part that is written takes memory.
  if (png_image_write_to_memory(&png, room.get(), &size, 0, bitmap.texels.data(), -channels * bitmap.size.width,
                                nullptr) == 0) {
    throw InputError(fmt::format("cannot make a PNG: {}", png.message));
  }
  return {room.get(), size};
}

}  // namespace

std::string encode_png(const reference::Bitmap& bitmap) { return png_of(bitmap); }
std::string encode_png(const Rgba& picture) { return png_of(picture); }

std::string png_in_base64(const reference::Bitmap& bitmap) {
  namespace base64 = boost::beast::detail::base64;
  const std::string png = encode_png(bitmap);
  std::string text(base64::encoded_size(png.size()), '\0');
  base64::encode(text.data(), png.data(), png.size());
  return text;
}

void require_savable(const std::filesystem::path& file, Size size) {
  const std::string kind = kind_of(file);
  if (kind != ".png" && kind != ".bmp") throw InputError(file.string() + ": the name must end in .png or .bmp");
  // stb counts a BMP's bytes in an int, and libpng a PNG's in 32 bits.
  if (const int side = kind == ".png" ? 32768 : 24576; size.area() > Size{side, side}.area()) {
    throw InputError(fmt::format("{}: {} is too large for a {} file, which can hold {} pixels", file.string(),
                                 size_text(size), kind, size_text({side, side})));
  }
  require_writable(file);
}

void save(const reference::Bitmap& bitmap, const std::filesystem::path& file) {
  require_savable(file, bitmap.size);
  write_file(file, kind_of(file) == ".png" ? encode_png(bitmap) : encode_bmp(bitmap));
}

}  // namespace glproof::image
