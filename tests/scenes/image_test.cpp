#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include "host/native/image/image.hpp"

#include <gmock/gmock.h>
#include <stb/stb_image_write.h>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <random>

#include "core/base/error.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

using reference::Bitmap;

Bitmap random_bitmap(Size size, std::mt19937& random) {
  return reference::generate(size, [&](int, int) { return glm::u8vec3(random(), random(), random()); });
}

/// A BMP with the 40-byte header, written from its specification. The fourth byte of a pixel is unused, and zero.
std::string bmp_of(const Bitmap& bitmap, int bits, bool from_the_top, std::optional<Size> claimed = {}) {
  const auto [width, height] = claimed.value_or(bitmap.size);
  std::string bytes = "BM";
  for (const int word : {0, 0, 54, 40, width, from_the_top ? -height : height, 1 + (bits << 16), 0, 0, 0, 0, 0, 0}) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
  }
  for (int row = 0; row < bitmap.size.height; ++row) {
    for (int x = 0; x < bitmap.size.width; ++x) {
      const glm::vec<3, char> pixel(bitmap.at(x, from_the_top ? bitmap.size.height - 1 - row : row));
      bytes += std::string{pixel.b, pixel.g, pixel.r, 0}.substr(0, bits / 8);
    }
    while ((bytes.size() - 54) % 4 != 0) bytes += '\0';
  }
  return bytes;
}

void append_bytes(void* all, void* part, int size) {
  static_cast<std::string*>(all)->append(static_cast<char*>(part), size);
}

/// Its first row is the bitmap's, so it is upside down.
std::string jpeg_of(const Bitmap& bitmap) {
  std::string bytes;
  stbi_write_jpg_to_func(append_bytes, &bytes, bitmap.size.width, bitmap.size.height, 3, bitmap.texels.data(), 100);
  return bytes;
}

auto refused_as(const std::string& cause) { return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)); }

TEST(Image, AJpegIsTurnedAsItsExifSays) {
  // As stored, from the top: 0 1 2 over 3 4 5, in blocks of eight pixels.
  const std::string plain =
      jpeg_of(reference::generate(Size{24, 16}, [](int x, int y) { return glm::u8vec3(40 * (x / 8 + y / 8 * 3)); }));
  const std::array upright{"012/345/",  "210/543/",  "543/210/",  "345/012/",
                           "03/14/25/", "30/41/52/", "52/41/30/", "25/14/03/"};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    using namespace std::string_literals;
    const std::string exif =
        "\xff\xe1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s +
        orientation + std::string(6, '\0');
    const Bitmap shown = image::decode(std::string(plain).insert(2, exif));
    std::string blocks;
    for (int y = shown.size.height - 4; y > 0; y -= 8, blocks += '/') {
      for (int x = 4; x < shown.size.width; x += 8) blocks += std::to_string((shown.at(x, y).r + 20) / 40);
    }
    EXPECT_EQ(blocks, upright.at(orientation - 1));
  }
}

TEST(Image, PaddingInAJpegChangesNothing) {
  std::mt19937 random(1);
  const std::string plain = jpeg_of(random_bitmap({16, 16}, random));
  for (const std::size_t place : {plain.find("\xff\xdb"), plain.size() - 2}) {
    EXPECT_EQ(image::decode(std::string(plain).insert(place, 30, '\0')).texels, image::decode(plain).texels);
  }
}

TEST(Image, EveryKindOfBmpAndPngComesBackExactly) {
  std::mt19937 random(1);
  const Folder folder;
  for (int width = 1; width <= 45; ++width) {
    const Bitmap bitmap = random_bitmap({width, 1 + width % 7}, random);
    image::save(bitmap, folder / "saved.BMP");
    for (const std::string& bytes :
         {bmp_of(bitmap, 24, false), bmp_of(bitmap, 24, true), bmp_of(bitmap, 32, false), bmp_of(bitmap, 32, true),
          image::encode_png(bitmap), read_file(folder / "saved.BMP")}) {
      const Bitmap read = image::decode(bytes);
      ASSERT_EQ(read.size, bitmap.size);
      ASSERT_EQ(read.texels, bitmap.texels) << width;
    }
  }
}

TEST(Image, AJpegIsReadFromItsTopRow) {
  const Bitmap ramp = reference::generate({33, 17}, [](int x, int y) { return glm::u8vec3(7 * x, 14 * y, 40); });
  const Bitmap read = image::decode(jpeg_of(ramp));
  ASSERT_EQ(read.size, ramp.size);
  EXPECT_TRUE(
      glm::all(glm::lessThan(glm::abs(glm::ivec3(read.at(30, 16)) - glm::ivec3(ramp.at(30, 0))), glm::ivec3(4))));
}

TEST(Image, TransparencyIsLaidOverBlack) {
  std::string png;
  stbi_write_png_to_func(append_bytes, &png, 1, 1, 4, std::array<std::uint8_t, 4>{200, 100, 0, 51}.data(), 4);
  EXPECT_EQ(image::decode(png).at(0, 0), glm::u8vec3(40, 20, 0));
}

/// A PNG is whole without its last chunk, of twelve bytes.
TEST(Image, ACutAtAnyByteIsRefused) {
  std::mt19937 random(2);
  const Bitmap bitmap = random_bitmap({12, 9}, random);
  for (const std::string& whole :
       {bmp_of(bitmap, 24, false), bmp_of(bitmap, 32, true), image::encode_png(bitmap), jpeg_of(bitmap)}) {
    for (std::size_t length = 4; length < whole.size() - (whole[1] == 'P' ? 12 : 0); ++length) {
      ASSERT_THAT([&] { image::decode(whole.substr(0, length)); }, refused_as("truncated"))
          << whole.substr(0, 2) << length;
    }
  }
}

TEST(Image, AnOversizedOneIsRefusedFromItsHeader) {
  const Bitmap dot{glm::u8vec3(1)};
  EXPECT_THAT(
      [&] {
        image::decode(bmp_of(dot, 24, true, Size{20000, 1}));
      },
      refused_as("the image is 20000x1; the limits"));
  EXPECT_THAT([&] { image::decode(bmp_of(dot, 24, false, Size{9000, 9000})); }, refused_as("9000x9000"));
  EXPECT_THAT([] { image::decode("GIF89a"); }, refused_as("not a PNG, JPEG or BMP"));
}

}  // namespace
}  // namespace glproof::test
