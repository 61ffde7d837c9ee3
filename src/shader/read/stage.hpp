#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "shader/read/declarations.hpp"
#include "shader/read/sources.hpp"

namespace glproof::shader {

/// Some of a stage's text: a file of the user's, or glproof's own.
struct Part {
  std::string text;
  int file = -1;
};

/// A vertex or fragment shader, and what can be seen in it without a compiler. Lines that an #if turns off do not
/// count.
struct Stage {
  Code code;
  std::vector<Declaration> declarations;  ///< Each name once.
  std::set<std::string, std::less<>> functions;
  std::set<std::string, std::less<>> words;   ///< Those that stand anywhere but in their own declaration.
  std::set<std::string, std::less<>> tested;  ///< The macros that an #if asks about.
  int frag_data_count = 0;                    ///< One more than the highest index of gl_FragData.

  [[nodiscard]] bool uses(std::string_view word) const { return words.contains(word); }
};

/// Joins the parts, after the defines, with each #include in place. Throws InputError with the file and the line.
Stage read_stage(const std::vector<Part>& parts, const Defines& defines, Sources& sources);

}  // namespace glproof::shader
