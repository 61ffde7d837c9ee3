#pragma once

#include <array>
#include <string_view>

#include "core/base/enum_names.hpp"

namespace glproof {

/// A kind of context. Desktop GL before profiles counts as `gl_compat`; `gles` is ES 2.0 and later.
enum class Api { gl_core, gl_compat, gles1, gles, webgl1, webgl2 };

/// What sets an API apart. Rules, context creation and drawing read this, and not which API it is.
struct ApiRow {
  Api api;
  std::string_view name;
  bool is_es;
  bool has_fixed_function;
  bool is_web;
  int lowest, highest;  ///< Ten times the major version plus the minor. WebGL has that of the ES which it follows.
};

/// In the order of the enum.
inline constexpr std::array api_table{
    ApiRow{Api::gl_core, "gl-core", false, false, false, 32, 46},
    ApiRow{Api::gl_compat, "gl-compat", false, true, false, 10, 46},
    ApiRow{Api::gles1, "gles1", true, true, false, 11, 11},
    ApiRow{Api::gles, "gles", true, false, false, 20, 32},
    ApiRow{Api::webgl1, "webgl1", true, false, true, 20, 20},
    ApiRow{Api::webgl2, "webgl2", true, false, true, 30, 30},
};

template <class Value>
constexpr auto api_column(Value ApiRow::*column) {
  std::array<Value, api_table.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = api_table[i].*column;
  return values;
}

inline constexpr std::array all_apis = api_column(&ApiRow::api);
inline constexpr std::array native_apis{Api::gl_core, Api::gl_compat, Api::gles1, Api::gles};
inline constexpr std::array web_apis{Api::webgl1, Api::webgl2};

constexpr auto names_of(Api /*tag*/) { return api_column(&ApiRow::name); }

constexpr const ApiRow& row_of(Api api) { return api_table[static_cast<std::size_t>(api)]; }
constexpr bool is_es(Api api) { return row_of(api).is_es; }
constexpr bool has_fixed_function(Api api) { return row_of(api).has_fixed_function; }
constexpr bool is_web(Api api) { return row_of(api).is_web; }
constexpr bool is_native(Api api) { return !is_web(api); }

// The four sorts of API that the specifications tell apart. WebGL is of the last.
constexpr bool is_core_profile(Api api) { return !is_es(api) && !has_fixed_function(api); }
constexpr bool is_compatibility_profile(Api api) { return !is_es(api) && has_fixed_function(api); }
constexpr bool is_es1(Api api) { return is_es(api) && has_fixed_function(api); }
constexpr bool is_es2_or_later(Api api) { return is_es(api) && !has_fixed_function(api); }

}  // namespace glproof
