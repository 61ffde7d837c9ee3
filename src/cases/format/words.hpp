#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cases/format/case.hpp"

// What the readers of the sections share.
namespace glproof::cases {

// Reading a line can end in either of these. `read_case` adds the place.

/// The line is a mistake.
struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The line may be sound, but glproof cannot do what it asks. The message names that, such as `the command "ssbo"`.
struct NotSupported : std::runtime_error {
  NotSupported(std::string_view kind, std::string_view name);
};

using Words = std::vector<std::string_view>;

/// Without their line ends.
std::vector<std::string_view> lines_of(std::string_view text);

Words split(std::string_view text, char separator);

std::string_view trimmed(std::string_view text);

/// The words before any comment. Parentheses, and commas between them, count as space.
Words words_of(std::string_view line);

/// Ignores the case of `word`.
bool is_word(std::string_view word, std::string_view lower);

/// For a floating-point type, 0x starts the number's bits. Throws Malformed.
double number_from(std::string_view word, Scalar scalar);

// Each reads one line of its section, which has some words.
void read_requirement(std::string_view line, Requirements& requirements);
void read_vertex_line(std::string_view line, VertexData& data);
Command read_command(std::string_view line, int number);

}  // namespace glproof::cases
