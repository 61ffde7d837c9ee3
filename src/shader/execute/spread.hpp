#pragma once

#include <cstdint>
#include <vector>

#include "shader/model/answer.hpp"

namespace glproof::shader {

/// How far the imagined GPUs are from the exact result, at some places of one buffer.
class Spread {
 public:
  Spread(const Pixels& exact, std::vector<std::uint32_t> places);

  void add(const Pixels& result);

  [[nodiscard]] Bounds bounds(int buffer, const spec::Format& format, double tolerance) const;

 private:
  struct Entry {
    reference::Color exact, farthest{0};
    int strays = 0, last_stray = 0;  ///< The GPUs whose colour is too far off for it to count as stable.
  };

  [[nodiscard]] bool is_stable(const Entry& entry, int channel, double distance) const;

  Channel channel_;
  std::vector<std::uint32_t> places_;
  std::vector<Entry> entries_;
  int results_ = 0;
};

}  // namespace glproof::shader
