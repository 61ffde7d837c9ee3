#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_ASSERT(condition)
#include <fmt/format.h>
#include <stb/stb_image.h>

#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/files.hpp"
#include "image/image.hpp"

namespace glproof::image {
namespace {

/// Past the end of a file stb reads zeros and succeeds, so its reads are watched.
struct Reader {
  std::string_view left;
  bool ran_out = false;
};

constexpr stbi_io_callbacks callbacks{
    [](void* self, char* destination, int wanted) {
      Reader& reader = *static_cast<Reader*>(self);
      const std::size_t count = reader.left.copy(destination, wanted);
      reader.left.remove_prefix(count);
      // It asks for 128 bytes when it needs one, and for any other number when it needs them all.
      reader.ran_out = reader.ran_out || (static_cast<int>(count) < wanted && (count == 0 || wanted != 128));
      return static_cast<int>(count);
    },
    [](void* self, int count) {
      Reader& reader = *static_cast<Reader*>(self);
      reader.left.remove_prefix(std::min<std::size_t>(count, reader.left.size()));
    },
    [](void* self) {
      Reader& reader = *static_cast<Reader*>(self);
      reader.ran_out = reader.ran_out || reader.left.empty();  // It asks only when it wants more.
      return reader.left.empty() ? 1 : 0;
    }};

InputError failure_of(const Reader& reader) {
  return InputError(reader.ran_out
                        ? "the image is truncated"
                        : fmt::format("the image is damaged, too large or of a rare kind ({})", stbi_failure_reason()));
}

}  // namespace

reference::Bitmap decode(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xff\xd8") && !bytes.starts_with("BM")) {
    throw InputError("not a PNG, JPEG or BMP image");
  }
  Size size;
  Reader header{bytes}, whole{bytes};
  if (stbi_info_from_callbacks(&callbacks, &header, &size.width, &size.height, nullptr) == 0) {
    throw InputError(header.ran_out ? "the image is truncated"
                                    : "the image's header is damaged, or gives a size that is too large");
  }
  // A BMP whose rows run from the top has a negative height.
  const std::int64_t width = size.width, height = std::abs(std::int64_t{size.height});
  if (std::min(width, height) < 1 || std::max(width, height) > longest_side || width * height > most_pixels) {
    throw InputError(fmt::format("the image is {}x{}; the limits are 1 to {} a side, and {} pixels", width, height,
                                 longest_side, most_pixels));
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
      stbi_load_from_callbacks(&callbacks, &whole, &size.width, &size.height, nullptr, 4), stbi_image_free);
  if (!rgba || whole.ran_out) throw failure_of(whole);
  return reference::generate(size, [&](int x, int y) {
    const stbi_uc* pixel = rgba.get() + 4 * ((size.height - 1 - y) * width + x);
    return glm::u8vec3((glm::ivec3(pixel[0], pixel[1], pixel[2]) * int{pixel[3]} + 127) / 255);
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
