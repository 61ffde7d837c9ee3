#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/api.hpp"

namespace glproof::gate {

/// The outcome of a result that a run should hold and does not. An extension or a limit can be missing too.
inline constexpr std::string_view missing = "missing";

/// That of a limit or a version that was cut. Every other outcome is the name of a status.
inline constexpr std::string_view reduced = "reduced";

/// One line of a known-failures file: [API] PATTERN [OUTCOME].
struct KnownFailure {
  std::size_t line = 0;
  std::optional<Api> api;
  std::string pattern;
  std::string outcome;  ///< Empty for any.

  [[nodiscard]] bool covers(Api its_api, const std::string& name, std::string_view its_outcome) const;
};

/// The entries of a file, and which of them have excused something.
class Excuses {
 public:
  explicit Excuses(std::span<const KnownFailure> entries) : entries_(entries) {}

  bool cover(Api api, const std::string& name, std::string_view outcome);

  [[nodiscard]] std::vector<std::size_t> unused_lines() const;

 private:
  std::span<const KnownFailure> entries_;
  std::set<std::size_t> used_lines_;
};

inline constexpr std::size_t max_known_failures = 10'000;

/// Throws InputError with the line and the cause.
std::vector<KnownFailure> parse_known_failures(std::string_view text);

/// Throws InputError with the file, the line and the cause.
std::vector<KnownFailure> load_known_failures(const std::filesystem::path& file);

/// The pattern that matches this name alone, whatever characters it has.
std::string pattern_for(std::string_view name);

}  // namespace glproof::gate
