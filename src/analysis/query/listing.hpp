#pragma once

#include <cstddef>
#include <string>

// How `check` and `query` write a share and a field.
namespace glproof::query {

/// "93.4%", which reads 100% only for all and 0% only for none.
std::string percentage(std::size_t part, std::size_t whole);

/// One CSV field of text, which no spreadsheet will take for a formula.
std::string csv_text(const std::string& text);

}  // namespace glproof::query
