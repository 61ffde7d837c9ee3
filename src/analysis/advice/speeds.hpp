#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "core/report/report.hpp"

namespace glproof::advice {

enum Slot { workload, path, format, filter, size };

/// A benchmark's name, by Slot. In a pattern, an empty slot matches anything.
using Name = std::array<std::string_view, 5>;

/// Nothing for a name of another form.
std::optional<Name> slots_of(std::string_view text);

struct Speed {
  Name name;
  double rate;  ///< Items a second, above zero.
  const report::Benchmark* result;
};

struct Pairing {
  Speed base, other;
};

/// The verified speeds of a context, which must outlive this.
class Speeds {
 public:
  explicit Speeds(const report::Context& context);

  [[nodiscard]] std::optional<Speed> fastest(const Name& pattern) const;

  /// A result that matches `pattern`, and its twin with `value` in `slot`. Of several such pairs, the one with the
  /// largest grid, where fixed costs count least.
  [[nodiscard]] std::optional<Pairing> pair(const Name& pattern, Slot slot, std::string_view value) const;

  /// The set-up `other` at some size, and as its base the fastest match of `pattern` at that size. Of several such
  /// pairs, the one with the largest grid.
  [[nodiscard]] std::optional<Pairing> pair_with_fastest(Name other, Name pattern) const;

 private:
  std::vector<Speed> speeds_;
  std::map<Name, std::size_t> by_name_;  ///< Places in `speeds_`.
};

}  // namespace glproof::advice
