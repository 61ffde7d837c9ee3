#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/identity/identity.hpp"
#include "analysis/store/reader.hpp"

namespace glproof::query {

/// Whom a question is about. What is empty passes everything.
struct Filter {
  std::string since;  ///< From `parse_date`.
  report::ByName<std::string> labels;
  std::string vendor, gpu;  ///< For `has_name`.
  bool hardware_only = false;

  [[nodiscard]] bool takes_device(const report::Context& context, const identity::Identity& identity) const;
};

/// Tells, one by one, which reports pass a filter. A report passes with any of its contexts.
class Sieve {
 public:
  explicit Sieve(Filter filter) : filter_(std::move(filter)) {}

  bool takes(const report::Report& report);

  /// Notes how many were left out for want of a date. Throws InputError if none was taken.
  void finish(const report::Reader& reader) const;

 private:
  Filter filter_;
  std::size_t taken_ = 0, undated_ = 0;
};

/// Reads "2022" or "2022-06-30" as a full date. Throws InputError.
std::string parse_date(const std::string& text);

/// Whether `name` holds the words of `wanted` whole and in a row, in any letter case and whatever separates them. A `*`
/// stands for any text. So "mali g71" is in "Mali-G71 MP2", and only "Mali-G71*" is in "Mali-G710".
bool has_name(std::string_view name, std::string_view wanted);

}  // namespace glproof::query
