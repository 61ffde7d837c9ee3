#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <glm/vec2.hpp>
#include <type_traits>

/// Compiles a function, with all that it calls, once for each width of vector. The loader picks one.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define GLPROOF_VECTORISED [[gnu::target_clones("avx512f", "avx2", "default"), gnu::flatten]]
#else
#define GLPROOF_VECTORISED
#endif

namespace glproof::shader {

/// Lanes are the pixels of a square tile, in rows from the bottom up.
inline constexpr int tile_side = 8, lane_count = tile_side * tile_side;

inline glm::ivec2 pixel_of(int lane) { return {lane % tile_side, lane / tile_side}; }

/// A bit for each lane.
using LaneSet = std::uint64_t;
inline constexpr LaneSet all_lanes = ~LaneSet{0};

constexpr bool holds(LaneSet lanes, int lane) { return (lanes >> lane & 1) != 0; }

/// The lanes of every quad that has one of these.
constexpr LaneSet whole_quads(LaneSet lanes) {
  constexpr LaneSet lower_left = 0x0055005500550055;
  return ((lanes | lanes >> 1 | lanes >> tile_side | lanes >> (tile_side + 1)) & lower_left) * 0x303;
}

struct alignas(64) Lanes : std::array<std::uint32_t, lane_count> {};

template <class Number>
constexpr std::uint32_t bits_of(Number number) {
  if constexpr (std::is_same_v<Number, bool>) {
    return number ? ~0U : 0U;
  } else {
    return std::bit_cast<std::uint32_t>(number);
  }
}

constexpr float real(std::uint32_t bits) { return std::bit_cast<float>(bits); }

/// Sets each lane of `to` to the function of that lane of the others, which it takes as numbers of that type.
template <class Number, class Function>
void for_lanes(std::uint32_t* __restrict to, const Lanes& a, const Lanes& b, const Lanes& c, Function function) {
  for (int lane = 0; lane < lane_count; ++lane) {
    const auto x = std::bit_cast<Number>(a[lane]), y = std::bit_cast<Number>(b[lane]),
               z = std::bit_cast<Number>(c[lane]);
    if constexpr (std::is_invocable_v<Function, Number>) {
      to[lane] = bits_of(function(x));
    } else if constexpr (std::is_invocable_v<Function, Number, Number>) {
      to[lane] = bits_of(function(x, y));
    } else {
      to[lane] = bits_of(function(x, y, z));
    }
  }
}

inline constexpr int half_of_lanes = lane_count / 2;
inline constexpr auto lane_bits = [] {
  std::array<std::uint32_t, half_of_lanes> bits{};
  for (int lane = 0; lane < half_of_lanes; ++lane) bits[lane] = 1U << lane;
  return bits;
}();

inline LaneSet true_lanes(const Lanes& truths) {
  std::uint32_t low = 0, high = 0;
#pragma GCC unroll 1
  for (int lane = 0; lane < half_of_lanes; ++lane) {
    low |= truths[lane] & lane_bits[lane];
    high |= truths[lane + half_of_lanes] & lane_bits[lane];
  }
  return LaneSet{high} << half_of_lanes | low;
}

inline void set_truths(Lanes& truths, LaneSet lanes) {
  const auto low = static_cast<std::uint32_t>(lanes), high = static_cast<std::uint32_t>(lanes >> half_of_lanes);
  for (int lane = 0; lane < half_of_lanes; ++lane) truths[lane] = bits_of((low & lane_bits[lane]) != 0);
  for (int lane = 0; lane < half_of_lanes; ++lane)
    truths[lane + half_of_lanes] = bits_of((high & lane_bits[lane]) != 0);
}

}  // namespace glproof::shader
