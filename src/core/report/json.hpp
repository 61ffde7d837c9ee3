#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "core/report/report.hpp"

namespace glproof::report {

inline constexpr int max_json_depth = 64;

/// Parses JSON text. Throws InputError with the line and the cause, also past `max_json_depth`.
nlohmann::json parse_json(std::string_view text);

/// Blanks a title, a comment or a Markdown fence around the JSON, so that line numbers in messages still hold.
std::string bare_json(std::string text);

/// JSON text with sorted keys, and U+FFFD for bytes that are not UTF-8. Compact unless `indent` is given.
std::string dump_json(const nlohmann::json& value, int indent = -1);

/// For Report, Context, Check and Benchmark.
template <class Value>
nlohmann::json encode(const Value& value);

/// The inverse of `encode`, which ignores unknown fields. Throws InputError with the place of the fault.
template <class Value>
Value decode(const nlohmann::json& source);

inline constexpr std::size_t max_faults = 100;

/// What `decode_report` could not read. Each has its place and cause, and each list ends at `max_faults`.
struct Unread {
  std::vector<std::string> faults;
  /// An API or a status that this release does not know. It costs the context or the result that has it.
  std::vector<std::string> unknown;
};

/// As `decode`, but goes on after a fault. Throws InputError only for what is no report of a known version.
Report decode_report(const nlohmann::json& source, Unread& unread);

}  // namespace glproof::report
