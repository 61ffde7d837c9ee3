#pragma once

#include <cstdint>
#include <random>

#include "core/reference/blocks.hpp"

// Each function makes the block numbered `serial` of an image: it picks a mode from the number, fills the mode's fields
// at random, and works out the texels from those fields.
namespace glproof::reference {

using BlockRandom = std::mt19937_64;

KnownImage etc_block(spec::Codec codec, int serial, BlockRandom& random);
KnownImage s3tc_block(spec::Codec codec, int serial, BlockRandom& random);  ///< RGTC too.
KnownImage bptc_block(spec::Codec codec, int serial, BlockRandom& random);
KnownImage astc_block(Size footprint, int serial, BlockRandom& random);

/// PVRTC blends the colours of neighbouring blocks, so an image must repeat one block.
KnownImage pvrtc_block(Size footprint, bool has_alpha, BlockRandom& random);

/// Builds a block from its least significant bit up.
class BitWriter {
 public:
  explicit BitWriter(BlockRandom& random) : random_(random) {}

  int put(int value, int bits) {
    for (int bit = 0; bit < bits; ++bit, ++count_) {
      if (count_ % 8 == 0) bytes_.push_back(0);
      bytes_.back() |= (value >> bit & 1) << count_ % 8;
    }
    return value;
  }

  int put_random(int bits) { return put(static_cast<int>(random_() % (1U << bits)), bits); }

  [[nodiscard]] const Bytes& bytes() const { return bytes_; }

 private:
  BlockRandom& random_;
  Bytes bytes_;
  int count_ = 0;
};

/// Widens a number by repeating its top bits.
constexpr int replicate(int value, int bits, int wider = 8) {
  return value << (wider - bits) | value >> (2 * bits - wider);
}

/// The weight, out of 64, that BPTC and ASTC give an index.
constexpr int weight_of(int index, int bits) { return (128 * index / ((1 << bits) - 1) + 1) / 2; }

inline constexpr Size four_by_four{4, 4};

}  // namespace glproof::reference
