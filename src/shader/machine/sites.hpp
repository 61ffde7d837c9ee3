#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "shader/model/code.hpp"

// The places in a shader where GPUs are free to differ.
namespace glproof::shader {

enum class Cause {
  // The result is undefined.
  unset_variable,
  unset_output,
  missing_return,
  power,
  square_root,
  logarithm,
  inverse_sine,
  inverse_hyperbolic,
  angle_of_zero,
  zero_normalized,
  large_tanh,
  crossed_clamp,
  crossed_smoothstep,
  large_shift,
  negative_remainder,
  conversion,
  division,
  index,
  texel,
  derivative,
  mipmap_level,
  // It may be a little off.
  rounding,
  trigonometry,
  filtering,
  coarse_derivative,
  // It may have only 16 bits.
  half_float,
  short_integer,
  // No GPU is free here: it only names the line of a loop that never ends.
  loop
};

constexpr bool is_undefined(Cause cause) { return cause < Cause::rounding; }
constexpr bool is_narrow(Cause cause) { return cause == Cause::half_float || cause == Cause::short_integer; }
constexpr bool is_inexact(Cause cause) { return cause >= Cause::rounding && cause < Cause::half_float; }

struct Site {
  Cause cause;
  Place place;
  std::string name;  ///< Of the variable or the function, where the cause does not tell.
};

inline constexpr int no_site = -1;

/// Numbers the sites of a whole pipeline, so that a line which several passes share is one site.
class Sites {
 public:
  int number_of(const Site& site) {
    const auto [entry, is_new] =
        numbers_.try_emplace({site.cause, site.place.file, site.place.line, site.name}, count());
    if (is_new) sites_.push_back(site);
    return entry->second;
  }

  [[nodiscard]] int count() const { return static_cast<int>(sites_.size()); }
  const Site& operator[](int number) const { return sites_[number]; }

 private:
  std::vector<Site> sites_;
  std::map<std::tuple<Cause, int, int, std::string>, int> numbers_;
};

/// One of the GPUs that the specifications allow. It takes its liberties at the chosen sites, and is exact elsewhere.
struct Variation {
  std::vector<bool> is_free;  ///< By site. It may be empty.
  unsigned seed = 0;          ///< Any four in a row include each sort of undefined value.

  [[nodiscard]] bool frees(int site) const { return site != no_site && !is_free.empty() && is_free[site]; }
};

}  // namespace glproof::shader
