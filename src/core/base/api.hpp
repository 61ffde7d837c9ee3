#pragma once

#include <array>
#include <string_view>

#include "core/base/enum_names.hpp"

namespace glproof {

/// A kind of context. Desktop GL before profiles counts as `gl_compat`; `gles` is ES 2.0 and later.
enum class Api { gl_core, gl_compat, gles1, gles };

/// What sets an API apart. Rules, context creation and drawing read this, and not which API it is.
struct ApiRow {
  Api api;
  std::string_view name;
  bool is_es;
  bool has_fixed_function;
  int lowest, highest;  ///< Its versions, as ten times the major number plus the minor.
};

/// In the order of the enum.
inline constexpr std::array api_table{
    ApiRow{Api::gl_core, "gl-core", false, false, 32, 46},
    ApiRow{Api::gl_compat, "gl-compat", false, true, 10, 46},
    ApiRow{Api::gles1, "gles1", true, true, 11, 11},
    ApiRow{Api::gles, "gles", true, false, 20, 32},
};

template <class Value>
constexpr auto api_column(Value ApiRow::*column) {
  std::array<Value, api_table.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = api_table[i].*column;
  return values;
}

inline constexpr std::array all_apis = api_column(&ApiRow::api);

constexpr auto names_of(Api /*tag*/) { return api_column(&ApiRow::name); }

constexpr const ApiRow& row_of(Api api) { return api_table[static_cast<std::size_t>(api)]; }
constexpr bool is_es(Api api) { return row_of(api).is_es; }
constexpr bool has_fixed_function(Api api) { return row_of(api).has_fixed_function; }

// The four sorts of API that the specifications tell apart.
constexpr bool is_core_profile(Api api) { return !is_es(api) && !has_fixed_function(api); }
constexpr bool is_compatibility_profile(Api api) { return !is_es(api) && has_fixed_function(api); }
constexpr bool is_es1(Api api) { return is_es(api) && has_fixed_function(api); }
constexpr bool is_es2_or_later(Api api) { return is_es(api) && !has_fixed_function(api); }

}  // namespace glproof
