#pragma once

#include <span>
#include <string>
#include <string_view>

namespace glproof {

/// Text made safe for one line of a terminal: each control character becomes a visible \xNN.
std::string printable(std::string_view text);

/// One word of a POSIX shell command, quoted only if it needs to be.
std::string shell_word(std::string_view text);

/// ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// Line ends count as space.
std::string without_trailing_space(std::string_view text);

/// The candidate that is the fewest edits from `name`, ignoring case; empty if there are no candidates.
std::string nearest_name(std::string_view name, std::span<const std::string> candidates);

/// Three significant digits and an SI prefix: "21.4 G", "950 ". Append the unit.
std::string with_si_prefix(double value);

}  // namespace glproof
