#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_ASSERT(condition)
#include <stb/stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "host/native/image/decoders.hpp"

namespace glproof::image {
namespace {

/// Past the end of a file stb reads zeros and succeeds, so its reads are watched.
struct Reader {
  std::string_view left;
  bool ran_out = false;
};

constexpr stbi_io_callbacks callbacks{
    .read =
        [](void* self, char* destination, int wanted) {
          Reader& reader = *static_cast<Reader*>(self);
          const std::size_t count = reader.left.copy(destination, wanted);
          reader.left.remove_prefix(count);
          reader.ran_out = reader.ran_out || count == 0;
          return static_cast<int>(count);
        },
    .skip =
        [](void* self, int count) {
          Reader& reader = *static_cast<Reader*>(self);
          reader.left.remove_prefix(std::min<std::size_t>(count, reader.left.size()));
        },
    .eof = [](void* self) { return static_cast<Reader*>(self)->left.empty() ? 1 : 0; }};

}  // namespace

Rgba decode_bmp(std::string_view bytes) {
  int width = 0, height = 0;
  Reader header{bytes}, whole{bytes};
  if (stbi_info_from_callbacks(&callbacks, &header, &width, &height, nullptr) == 0 || header.ran_out) {
    throw unreadable("the BMP's header is incomplete, or of a compressed kind");
  }
  Rgba image = room_for(width, std::abs(std::int64_t{height}));  // It is negative if the rows run from the top.
  stbi_set_flip_vertically_on_load(1);
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_callbacks(&callbacks, &whole, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels || whole.ran_out) throw unreadable(whole.ran_out ? "it ends too soon" : stbi_failure_reason());
  std::memcpy(image.texels.data(), pixels.get(), 4 * image.size.area());
  return image;
}

}  // namespace glproof::image
