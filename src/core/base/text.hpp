#pragma once

#include <span>
#include <string>
#include <string_view>

namespace glproof {

/// A file's bytes as UTF-8. They are UTF-16 if a byte-order mark says so, and otherwise taken as they are.
std::string decode_text(std::string bytes);

/// At most the first `bytes` of UTF-8 text, never ending inside a character.
std::string start_of(std::string_view text, std::size_t bytes);

/// Text made safe for one line of a terminal: each control character, and each byte that is not UTF-8, becomes a
/// visible \xNN.
std::string printable(std::string_view text);

/// One word of a POSIX shell command, quoted only if it needs to be.
std::string shell_word(std::string_view text);

/// ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// Line ends count as space.
std::string without_trailing_space(std::string_view text);

/// The candidate that is the fewest edits from `name`, ignoring case; empty if there are no candidates.
std::string nearest_name(std::string_view name, std::span<const std::string> candidates);

/// "1 run", "2 runs".
std::string counted(std::size_t count, std::string_view noun);

/// "+12.3%" for 0.123.
std::string signed_percent(double share);

/// Three significant digits and an SI prefix: "21.4 G", "950 ". Append the unit.
std::string with_si_prefix(double value);

}  // namespace glproof
