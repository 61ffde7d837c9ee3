#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace glproof {

using TextRow = std::vector<std::string>;

/// Rows under a heading row, indented, in columns that are safe for a terminal. The first `numbers` align right.
std::string text_table(const std::vector<TextRow>& rows, std::size_t numbers = 0);

}  // namespace glproof
