// `render --reference` against llvmpipe.
#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "shader/machine/math.hpp"
#include "shader/trying.hpp"

namespace glproof::test {
namespace {

class Reference : public Trying {
 protected:
  void expect_as_llvmpipe(Words arguments, double margin = 1e-4) {
    arguments.insert(arguments.end(), {"--size", "22x12"});
    const shader::Pixels drawn = rendered(arguments);
    arguments.emplace_back("--reference");
    const shader::Pixels computed = rendered(arguments, "cpu.npy", {{"__EGL_VENDOR_LIBRARY_FILENAMES", "/none"}});
    ASSERT_EQ(computed.size, drawn.size);
    EXPECT_FALSE(shader::is_constant(drawn));
    for (std::size_t i = 0; i < drawn.count(); ++i)
      ASSERT_THAT(computed.at(i), IsNear(drawn.at(i), margin)) << "pixel " << i;
  }

  std::string fragment(const std::string& text) {
    return file("a.frag", "#version 420\nout vec4 color;\n#define at ivec2(gl_FragCoord.xy)\n" + text);
  }

  std::string image(Size size) {
    return "image=" +
           picture("image.png", size, [](int x, int y) { return Color(x % 5 / 4.0, y % 7 / 6.0, (x + y) / 128.0, 1); });
  }
};

TEST_F(Reference, FlowThatDiffersBetweenPixels) {
  expect_as_llvmpipe({fragment(R"(
    int first_multiple(int n) { for (int i = 1; ; ++i) { int twice = 2 * i; if (i * 3 % n == 0) return twice; } }
    bool counts(inout int calls) { return ++calls > 2; }
    void main() {
      int sum = 0, calls = 0, last = 0, before = 0;
      for (int i = 0; i < at.x; ++i) {
        before = last; last = i;
        if (i % 3 == 1) continue;
        int j = 0;
        do { if (j == 4) break; sum += j; } while (++j < at.y);
        switch (i + at.y) { case 3: sum += 100; case 4: sum *= 2; break; case 9: continue; default: sum -= 1; }
        if (i > 5 && counts(calls) || sum > 300) break;
      }
      if (sum == 5) discard;
      color = vec4(sum, calls + 10 * before, first_multiple(at.x + 1), at.y > 3 ? last : -last);
    })")});
}

TEST_F(Reference, ArraysStructsAndMatrices) {
  expect_as_llvmpipe({fragment(R"(
    struct Light { vec3 place; float sizes[2]; };
    uniform Light given[2]; uniform float gain = 3.0; uniform bool is_on;
    void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
    void main() {
      Light lights[3] = Light[](given[at.x % 2], Light(vec3(at, 1), float[](4.0, 5.0)), given[1]);
      lights[at.y % 3].sizes[at.x % 2] += gain;
      swap(lights[at.x % 3].place[at.y % 3], lights[1].sizes[0]);
      mat3 m = mat3(2, 1, 0, 0, 3, 1, 1, 0, 4); m[at.x % 3][at.y % 3] += 0.5;
      color = vec4(inverse(m) * lights[at.y % 3].place + lights[1].sizes[0], is_on ? determinant(m) + lights[2].sizes[1] : 0.0);
    })"),
                      "--uniform", "given[1].place=1,2,3", "--uniform", "given[1].sizes=6,7", "--uniform",
                      "is_on=true"});
}

TEST_F(Reference, BitsAndPacking) {
  expect_as_llvmpipe({fragment(R"(
    void main() {
      uint h = uint(at.x * 40503 + at.y * 977) * 2654435761u, high, low, carry; int exponent, signed_high, signed_low; float whole;
      umulExtended(h, 77777u, high, low); imulExtended(int(h), -999, signed_high, signed_low);
      uint mixed = high ^ low ^ uint(signed_high) ^ uaddCarry(h, h, carry) ^ bitfieldReverse(h) ^ bitfieldInsert(h, 5u, at.x, at.y) ^
                   uint(bitfieldExtract(int(h), at.y, at.x - at.x / 21)) ^ packSnorm4x8(vec4(at - 9, 1, -1) / 7.0) ^ packHalf2x16(vec2(at) / 8.0);
      color = vec4(mixed % 9973u + carry, findMSB(int(h)) + 40 * findLSB(at.x) + bitCount(h), frexp(gl_FragCoord.x, exponent), modf(gl_FragCoord.y / 3.0, whole));
      color += unpackUnorm4x8(h) + vec4(unpackSnorm2x16(h), ldexp(whole, exponent), unpackHalf2x16(h & 0x3FFFu).x);
    })")},
                     2e-3);
}

TEST_F(Reference, Derivatives) {
  expect_as_llvmpipe(
      {fragment("void main() { vec2 p = gl_FragCoord.xy; color = vec4(dFdx(p.x * p.x), dFdy(p.y * p.y), fwidth(p.x - "
                "3.0 * p.y), 1); }")});
}

TEST_F(Reference, FiltersWrapsAndLevels) {
  const std::string path = fragment(R"(uniform sampler2D image;
    void main() {
      vec2 p = gl_FragCoord.xy / vec2(8.3, 6.1) - 0.613;
      color = vec4(texture(image, gl_FragCoord.xy / 4.0 + 0.01).b, textureLod(image, p, float(at.x % 3)).r,
                   textureLodOffset(image, p, 0.0, ivec2(1, -2)).g, texelFetch(image, at % 16, 0).r + textureSize(image, 0).x);
    })");
  for (const auto& [filter, wrap] :
       {std::pair("nearest", "mirror"), {"linear", "clamp"}, {"linear-mipmap-linear", "repeat"}})
    expect_as_llvmpipe({path, "--texture", image({16, 16}), "--texture-filter", filter, "--wrap", wrap}, 3.0 / 255);
}

TEST_F(Reference, CubesAndVolumes) {
  expect_as_llvmpipe({fragment(R"(uniform samplerCube sky; uniform sampler3D fog;
    void main() {
      vec2 a = gl_FragCoord.xy * vec2(0.29, 0.26); vec3 way = vec3(cos(a.x) * sin(a.y), cos(a.y), sin(a.x) * sin(a.y));
      color = vec4(textureLod(sky, way, 0.0).rgb, textureLod(fog, way * 0.4 + 0.5, 0.0).r);
    })")},
                     4.0 / 255);
}

TEST_F(Reference, AVertexShaderThatTiltsTheQuad) {
  const std::string vertex = file("a.vert", R"(#version 420
    in vec2 position, uv; out vec2 smooth_uv; noperspective out float linear_u; flat out int corner;
    void main() { smooth_uv = uv; linear_u = uv.x; corner = gl_VertexID; gl_Position = vec4(position * 0.83, position.y * 0.5, 1.1 + position.x * 0.4); })");
  expect_as_llvmpipe({fragment(R"(in vec2 smooth_uv; noperspective in float linear_u; flat in int corner;
    void main() { color = vec4(smooth_uv, linear_u + gl_FragCoord.z, corner + gl_FragCoord.w); })"),
                      "--vertex", vertex},
                     2e-3);
}

TEST_F(Reference, FeedbackInEachKindOfFormat) {
  const std::string path = fragment(R"(uniform sampler2D last;
    void main() { color = texelFetch(last, ivec2((at.x + 1) % 22, at.y), 0) * 0.5 + vec4(gl_FragCoord.xy / 47.0, 0.9, 0.3); })");
  for (const auto& [format, margin] :
       {std::pair("rgba8", 0.005), {"rg16f", 0.002}, {"rgb10_a2", 0.002}, {"srgb8_alpha8", 0.01}})
    expect_as_llvmpipe({path, "--texture-format", format}, margin);
}

TEST(Math, IsWithinOneUnitInTheLastPlace) {
  namespace math = shader::math;
  std::mt19937 random(17);
  const auto expect_close = [](double ours, double right) {
    ASSERT_NEAR(ours, right, std::abs(right) * 0x1p-23 + 1e-15);
  };
  for (int i = 0; i < 5000; ++i) {
    const auto any = [&] {
      return std::ldexp(std::uniform_real_distribution<float>(-1, 1)(random), static_cast<int>(random() % 14) - 7);
    };
    const float x = any(), y = any();
    expect_close(math::sine(x), std::sin(double{x}));
    expect_close(math::cosine(x), std::cos(double{x}));
    expect_close(math::exp2(x), std::exp2(double{x}));
    expect_close(math::log2(x), std::log2(std::abs(double{x})));
    expect_close(math::angle(y, x), std::atan2(double{y}, double{x}));
    expect_close(math::power(x, y / 16), std::pow(std::abs(double{x}), double{y / 16}));
    ASSERT_EQ(reference::half_to_double(math::half_bits(x)), math::rounded_to_half(x));
    ASSERT_NEAR(math::rounded_to_half(x), x, std::abs(x) * 0x1p-11 + 0x1p-25);
  }
}

}  // namespace
}  // namespace glproof::test
