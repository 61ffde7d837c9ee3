#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glproof::shader {

/// A line as the preprocessor sees it. One that a backslash continues holds its line ends.
struct Line {
  int number;
  std::string text;
};

/// The lines that are not blank, without comments: those may hold anything, and some compilers take only ASCII even
/// there. Throws InputError for a comment that never ends.
std::vector<Line> lines_of_code(std::string_view text);

}  // namespace glproof::shader
