#include <gmock/gmock.h>

#include <cstring>
#include <glm/common.hpp>
#include <random>

#include "core/reference/blocks.hpp"

namespace glproof::test {
namespace {

using reference::Bytes;
using reference::Color;

const spec::CompressedFormat& compressed(const std::string& name) {
  return *std::ranges::find(spec::compressed_formats(), name, &spec::CompressedFormat::name);
}

TEST(Transfer, KnownPixelsHaveKnownBytes) {
  const auto bytes_of = [](Color color, GLenum format, GLenum type) {
    return reference::pack(std::vector{color}, {format, type});
  };
  EXPECT_EQ(bytes_of({1, 0, 0, 1}, GL_BGRA, GL_UNSIGNED_BYTE), (Bytes{0, 0, 255, 255}));
  EXPECT_EQ(bytes_of({1, 0, 0, 1}, GL_RGB, GL_UNSIGNED_SHORT_5_6_5), (Bytes{0x00, 0xf8}));
  EXPECT_EQ(bytes_of({-1, 0, 0, 0}, GL_RED, GL_BYTE), Bytes{0x81});
  EXPECT_EQ(bytes_of({2.5, 0, 0, 0}, GL_RED, GL_HALF_FLOAT_OES), (Bytes{0x00, 0x41}));
  EXPECT_EQ(bytes_of({1, 7, 0, 0}, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8), (Bytes{7, 255, 255, 255}));
}

TEST(Transfer, EveryFormatsValuesSurviveItsRoute) {
  std::mt19937 random(1);
  std::uniform_real_distribution<double> share;
  for (const spec::Format& format : spec::formats()) {
    const spec::Route route = spec::route(format, {});
    const reference::Range limits = reference::limits_of(format);
    for (int trial = 0; trial < 50; ++trial) {
      const Color value = reference::quantize(format, glm::mix(limits.low, limits.high, share(random)));
      const Color back = reference::unpack(reference::pack(std::vector{value}, route.transfer), route.transfer).at(0);
      const Color step = reference::step_at(format, format.bits, value);
      for (int channel = 0; channel < 4; ++channel) {
        if (format.bits[channel] == 0) continue;
        ASSERT_NEAR(back[channel], value[channel], step[channel] * (route.is_lossless ? 1e-6 : 0.5)) << format.name;
      }
    }
  }
}

TEST(Precision, StepsAreThoseOfTheSpecification) {
  const auto step = [](const char* name, double value) {
    return reference::step_at(spec::format(name), spec::format(name).bits, Color(value));
  };
  EXPECT_EQ(step("rgba16f", 2048).r, 2);
  EXPECT_EQ(step("r11f_g11f_b10f", 1), Color(1.0 / 64, 1.0 / 64, 1.0 / 32, 0));
  EXPECT_EQ(step("rgb9_e5", 1).r, 1.0 / 256);
  EXPECT_EQ(step("r8_snorm", 0).r, 1.0 / 127);
  EXPECT_NEAR(reference::linear_to_srgb(0.5) * 255, 187.5, 0.1);
}

TEST(Blocks, ImagesHaveTheSizeThatGlExpects) {
  const auto size_of = [](const char* name, Size size) {
    return reference::known_image(compressed(name), size).bytes.size();
  };
  EXPECT_EQ(size_of("compressed_rgb_s3tc_dxt1", {10, 5}), 3 * 2 * 8);
  EXPECT_EQ(size_of("compressed_rgba_astc_12x10", {13, 10}), 2 * 16);
  EXPECT_EQ(size_of("compressed_rgb_pvrtc_2bppv1", {32, 32}), 32 * 32 / 4);
  EXPECT_EQ(size_of("palette4_rgb8", {10, 5}), 16 * 3 + 25);
}

// No driver at hand decodes PVRTC, so this reads the word back by the specification's own bit numbers and integer
// steps.
TEST(Blocks, PvrtcAgreesWithASecondReadingOfTheSpecification) {
  const reference::KnownImage image = reference::known_image(compressed("compressed_rgba_pvrtc_4bppv1"), {8, 8});
  std::uint64_t word = 0;
  std::memcpy(&word, image.bytes.data(), sizeof word);
  const auto bits = [&](int high, int low) { return static_cast<int>(word >> low & ((2U << (high - low)) - 1)); };
  const auto five = [](int four) { return four << 1 | four >> 3; };
  const auto eight = [](glm::ivec4 c) {
    return glm::ivec4(c.r * 8 + c.r / 4, c.g * 8 + c.g / 4, c.b * 8 + c.b / 4, c.a * 17);
  };
  ASSERT_EQ((std::array{bits(63, 63), bits(47, 47), bits(32, 32)}), (std::array{0, 1, 0}));
  const glm::ivec4 a = eight({bits(46, 42), bits(41, 37), five(bits(36, 33)), 15});
  const glm::ivec4 b = eight({five(bits(59, 56)), five(bits(55, 52)), five(bits(51, 48)), bits(62, 60) * 2});
  for (int texel = 0; texel < 16; ++texel) {
    const int weight = std::array{0, 3, 5, 8}.at(bits(2 * texel + 1, 2 * texel));
    EXPECT_TRUE(
        image.texels.at(4 + texel % 4, 4 + texel / 4).contains(Color((a * (8 - weight) + b * weight) / 8) / 255.0))
        << texel;
  }
}

}  // namespace
}  // namespace glproof::test
