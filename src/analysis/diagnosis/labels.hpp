#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/api.hpp"

// What people call the things that a report names.
namespace glproof::diagnosis {

/// "ES 1", for a column or a menu.
std::string_view short_label(Api api);

/// "GL core and ES 1"
std::string api_list(std::span<const Api> apis, std::string_view conjunction = "and");

/// "a, b and c", or past `most` "a, b and 7 more".
std::string word_list(const std::vector<std::string>& words, std::size_t most = 3,
                      std::string_view conjunction = "and");

struct Family {
  std::string_view name;      ///< As in an Id.
  std::string_view label;     ///< A heading.
  std::string_view activity;  ///< What an application is doing when it meets such a fault.
};

// The families of results that are not in the catalog.
inline constexpr std::string_view users_shader_family = "shader", benchmark_family = "benchmark",
                                  other_family = "other";

std::string_view family_outside_catalog(std::string_view name, bool is_benchmark);

/// In the order of reading.
std::span<const Family> families();

/// That of `other_family` for a name without a row.
const Family& family_named(std::string_view name);

/// "S3TC", "half-float": formats that drivers tend to get wrong together. A name that is no format's is its own class.
std::string_view format_class(std::string_view format);

}  // namespace glproof::diagnosis
