#include "probes/draw/attribute_types.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <limits>

namespace glproof::probes::cells {
namespace {

/// Each of the lowest, the highest and two values between visits each component.
double code_for(int number, int component, double lowest, double highest) {
  constexpr std::array shares{0.0, 1.0, 0.3, 0.7};
  return std::round(lowest + (highest - lowest) * shares.at((number + component) % 4));
}

/// One component of so many bits. OpenGL 4.6 section 2.3.5.1 has the new rule for signed numbers, and the old one.
void convert(Sample& sample, int component, double code, int bits, bool is_signed, Conversion conversion,
             bool allows_old_rule) {
  const double codes = std::ldexp(1, bits);
  double value = code, other = code;
  if (conversion == Conversion::normalized) {
    value = is_signed ? std::max(code / (codes / 2 - 1), -1.0) : code / (codes - 1);
    other = is_signed && allows_old_rule ? (2 * code + 1) / (codes - 1) : value;
  }
  // A highp float of ES 2.0 has 16 bits.
  const double slack =
      conversion == Conversion::integer ? 0 : (conversion == Conversion::normalized ? 1 : codes) * 0x1p-15;
  sample.values.low[component] = std::min(value, other) - slack;
  sample.values.high[component] = std::max(value, other) + slack;
}

template <class Whole, Conversion conversion>
Sample whole(int number, bool allows_old_rule) {
  using Limits = std::numeric_limits<Whole>;
  Sample sample;
  for (int component = 0; component < 4; ++component) {
    const double code = code_for(number, component, Limits::min(), Limits::max());
    put(sample.bytes, component * sizeof(Whole), static_cast<Whole>(code));
    convert(sample, component, code, 8 * sizeof(Whole), Limits::is_signed, conversion, allows_old_rule);
  }
  return sample;
}

template <bool is_signed, Conversion conversion>
Sample packed(int number, bool allows_old_rule) {
  Sample sample;
  std::uint32_t word = 0;
  for (int component = 0; component < 4; ++component) {
    const int bits = component == 3 ? 2 : 10, codes = 1 << bits, lowest = is_signed ? -codes / 2 : 0;
    const double code = code_for(number, component, lowest, lowest + codes - 1);
    word |= static_cast<std::uint32_t>(static_cast<int>(code) & (codes - 1)) << 10 * component;
    convert(sample, component, code, bits, is_signed, conversion, allows_old_rule);
  }
  put(sample.bytes, 0, word);
  return sample;
}

Sample bgra(int number, bool /*allows_old_rule*/) {
  Sample sample = whole<GLubyte, Conversion::normalized>(number, false);
  std::swap(sample.bytes[0], sample.bytes[2]);
  return sample;
}

/// Every type here holds these exactly.
Color fractions(int number) { return Color(-2.5, 0.375, 100, 1.0 / 64) * (number + 1.0); }
Range near_fractions(const Color& values) { return reference::around(values, glm::abs(values) * 0x1p-15); }

template <class Number, int scale = 1>
Sample real(int number, bool /*allows_old_rule*/) {
  return {bytes_of(std::vector{glm::vec<4, Number>(fractions(number) * double{scale})}),
          near_fractions(fractions(number))};
}

Sample half(int number, bool /*allows_old_rule*/) {
  return {reference::pack(Colors{fractions(number)}, {GL_RGBA, GL_HALF_FLOAT}), near_fractions(fractions(number))};
}

Sample small_floats(int number, bool /*allows_old_rule*/) {
  const Color values = Color(2.5, 0.375, 96, 1) * Color(glm::dvec3(1 << number), 1);
  return {reference::pack(Colors{values}, {GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV}), near_fractions(values)};
}

}  // namespace

std::vector<AttributeType> attribute_types() {
  constexpr Conversion to_float = Conversion::to_float, normalized = Conversion::normalized,
                       integer = Conversion::integer;
  const Rule &all = rules::shaders, &integers = rules::integer_shaders;
  const Rule wide = gl(2, 0) | es(3, 0);
  const Rule ten_bits = gl(3, 3) | (gl(2, 0) & gl("ARB_vertex_type_2_10_10_10_rev")) | es(3, 0);
  return {
      {"byte", GL_BYTE, to_float, all, whole<GLbyte, to_float>},
      {"unsigned-byte", GL_UNSIGNED_BYTE, to_float, all, whole<GLubyte, to_float>},
      {"short", GL_SHORT, to_float, all, whole<GLshort, to_float>},
      {"unsigned-short", GL_UNSIGNED_SHORT, to_float, all, whole<GLushort, to_float>},
      {"int", GL_INT, to_float, wide, whole<GLint, to_float>},
      {"unsigned-int", GL_UNSIGNED_INT, to_float, wide, whole<GLuint, to_float>},
      {"byte-normalized", GL_BYTE, normalized, all, whole<GLbyte, normalized>},
      {"unsigned-byte-normalized", GL_UNSIGNED_BYTE, normalized, all, whole<GLubyte, normalized>},
      {"short-normalized", GL_SHORT, normalized, all, whole<GLshort, normalized>},
      {"unsigned-short-normalized", GL_UNSIGNED_SHORT, normalized, all, whole<GLushort, normalized>},
      {"int-normalized", GL_INT, normalized, wide, whole<GLint, normalized>},
      {"unsigned-int-normalized", GL_UNSIGNED_INT, normalized, wide, whole<GLuint, normalized>},
      {"byte-integer", GL_BYTE, integer, integers, whole<GLbyte, integer>},
      {"unsigned-byte-integer", GL_UNSIGNED_BYTE, integer, integers, whole<GLubyte, integer>},
      {"short-integer", GL_SHORT, integer, integers, whole<GLshort, integer>},
      {"unsigned-short-integer", GL_UNSIGNED_SHORT, integer, integers, whole<GLushort, integer>},
      {"int-integer", GL_INT, integer, integers, whole<GLint, integer>},
      {"unsigned-int-integer", GL_UNSIGNED_INT, integer, integers, whole<GLuint, integer>},
      {"float", GL_FLOAT, to_float, all, real<GLfloat>},
      {"double", GL_DOUBLE, to_float, gl(2, 0), real<GLdouble>},
      {"fixed", GL_FIXED, to_float, gl(4, 1) | (es() & spec::native()), real<GLfixed, 1 << 16>},
      {"half-float", GL_HALF_FLOAT, to_float, gl(3, 0) | (gl(2, 0) & gl("ARB_half_float_vertex")) | es(3, 0), half},
      {"int-2-10-10-10", GL_INT_2_10_10_10_REV, to_float, ten_bits, packed<true, to_float>, 4},
      {"unsigned-int-2-10-10-10", GL_UNSIGNED_INT_2_10_10_10_REV, to_float, ten_bits, packed<false, to_float>, 4},
      {"int-2-10-10-10-normalized", GL_INT_2_10_10_10_REV, normalized, ten_bits, packed<true, normalized>, 4},
      {"unsigned-int-2-10-10-10-normalized", GL_UNSIGNED_INT_2_10_10_10_REV, normalized, ten_bits,
       packed<false, normalized>, 4},
      {"float-10-11-11", GL_UNSIGNED_INT_10F_11F_11F_REV, to_float, gl(4, 4), small_floats, 3},
      {"bgra", GL_UNSIGNED_BYTE, normalized, gl(3, 2) | (gl(2, 0) & gl("ARB_vertex_array_bgra")), bgra, GL_BGRA},
  };
}

}  // namespace glproof::probes::cells
