#pragma once

#include <cstdint>

namespace glproof::shader {

/// The choices of one imagined GPU. Like a real one, it always gives the same result for the same operands: value noise
/// would otherwise tear at the edges of its cells.
class Liberty {
 public:
  explicit Liberty(unsigned seed) : seed_(seed), key_(mixed(seed + 0x9E3779B9U)) {}

  [[nodiscard]] unsigned seed() const { return seed_; }

  [[nodiscard]] std::uint32_t dice(std::uint32_t subject) const { return mixed(subject ^ key_); }

  /// From -1 to 1.
  [[nodiscard]] float error(std::uint32_t subject) const {
    return static_cast<float>(static_cast<std::int32_t>(dice(subject))) * 0x1p-31F;
  }

 private:
  static std::uint32_t mixed(std::uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
  }

  unsigned seed_;
  std::uint32_t key_;
};

}  // namespace glproof::shader
