#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace glproof::site {

/// Rows of digits, with equal columns held once. Thousands of checks share a few hundred promises, so that is what the
/// page has to load and count.
struct Columns {
  std::vector<std::size_t> of_place;  ///< For each place in the rows given, its place in `rows`.
  std::vector<std::string> rows;
};

/// Rows shorter than `width` go on with `padding`.
Columns distinct_columns(const std::vector<std::string>& rows, std::size_t width, char padding);

}  // namespace glproof::site
