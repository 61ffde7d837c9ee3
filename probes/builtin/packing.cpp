// GLSL ES 3.20 section 8.4.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/packing.hpp>

#include "probes/builtin/table.hpp"

namespace glproof::probes::builtin {
namespace {

/// A normalized number in a part of a uint.
struct Field {
  int bits;
  bool is_signed;

  [[nodiscard]] double one() const { return std::ldexp(1, is_signed ? bits - 1 : bits) - 1; }
  [[nodiscard]] double clamped(double x) const { return std::clamp(x, is_signed ? -1.0 : 0.0, 1.0); }
  [[nodiscard]] Whole mask() const { return (Whole{1} << bits) - 1; }
};

Reference packing(Field field) {
  return [field](const Arguments& a) {
    Whole packed = 0;
    for (int i = 0; i * field.bits < 32; ++i) {
      const double scaled = field.clamped(a[0].components[i].value) * field.one();
      // The product may be worked out at mediump, so stay well clear of a tie.
      if (std::abs(scaled - std::round(scaled)) > 0.2) return Reals{open_result()};
      packed |= (std::llround(scaled) & field.mask()) << (i * field.bits);
    }
    return Reals{static_cast<double>(packed)};
  };
}

Reference unpacking(Field field) {
  return [field](const Arguments& a) {
    const Real packed = a[0].components[0];
    Reals result;
    for (int i = 0; i * field.bits < 32; ++i) {
      Whole part = static_cast<Whole>(packed.value) >> (i * field.bits) & field.mask();
      if (field.is_signed && part > field.mask() / 2) part -= field.mask() + 1;
      const Real exact = Real(static_cast<double>(part), 0, packed.accuracy) / field.one();
      result.emplace_back(field.clamped(exact.value), field.bits == 8 ? 0x1p-9 : exact.error);  // Bytes give mediump.
    }
    return result;
  };
}

Reals packed_halves(const Arguments& a) {
  return {Real(glm::packHalf2x16({a[0].components[0].value, a[0].components[1].value}))};
}

Reals unpacked_halves(const Arguments& a) {
  const glm::vec2 halves = glm::unpackHalf2x16(static_cast<std::uint32_t>(a[0].components[0].value));
  const auto if_mediump = [](float x) {
    return std::abs(x) > 0x1p-14 && std::abs(x) < 0x1p14 ? Real(x) : open_result();
  };
  return {if_mediump(halves.x), if_mediump(halves.y)};
}

}  // namespace

void add_packing(Table& table) {
  constexpr Domain beyond_one{-1.2, 1.2}, any_bits{0, 0x1p32};
  constexpr cases::Level pairs{300, 430};
  constexpr Precision highp = Precision::highp;
  // clang-format off
  table.rows.insert(table.rows.end(), {
    {"packunorm2x16", "packUnorm2x16($0)", "uint(vec2)", {beyond_one}, packing({16, false}), pairs, highp},
    {"packsnorm2x16", "packSnorm2x16($0)", "uint(vec2)", {beyond_one}, packing({16, true}), pairs, highp},
    {"packhalf2x16", "packHalf2x16($0)", "uint(vec2)", {{-60, 60, 0x1p-4}}, packed_halves, pairs, highp},
    {"packunorm4x8", "packUnorm4x8($0)", "uint(vec4)", {beyond_one}, packing({8, false}), es310, highp},
    {"packsnorm4x8", "packSnorm4x8($0)", "uint(vec4)", {beyond_one}, packing({8, true}), es310, highp},
    {"unpackunorm2x16", "unpackUnorm2x16($0)", "vec2(uint)", {any_bits}, unpacking({16, false}), pairs, highp},
    {"unpacksnorm2x16", "unpackSnorm2x16($0)", "vec2(uint)", {any_bits}, unpacking({16, true}), pairs, highp},
    {"unpackhalf2x16", "unpackHalf2x16($0)", "vec2(uint)", {any_bits}, unpacked_halves, pairs, highp},
    {"unpackunorm4x8", "unpackUnorm4x8($0)", "vec4(uint)", {any_bits}, unpacking({8, false}), es310, highp},
    {"unpacksnorm4x8", "unpackSnorm4x8($0)", "vec4(uint)", {any_bits}, unpacking({8, true}), es310, highp},
  });
  // clang-format on
}

}  // namespace glproof::probes::builtin
