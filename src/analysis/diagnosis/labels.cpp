#include "analysis/diagnosis/labels.hpp"

#include <array>

namespace glproof::diagnosis {

std::string_view short_label(Api api) {
  static constexpr auto labels =
      std::to_array<std::string_view>({"GL core", "GL compat", "ES 1", "ES 2+", "WebGL 1", "WebGL 2"});
  static_assert(labels.size() == all_apis.size());
  return labels[static_cast<std::size_t>(api)];
}

}  // namespace glproof::diagnosis
