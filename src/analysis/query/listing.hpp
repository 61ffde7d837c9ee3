#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/report/report.hpp"

// What `check` and `query` share: going through reports, and laying out what was found.
namespace glproof::query {

/// Throws InputError if there are no files, which is more likely a wrong path than an empty fleet.
void require_reports(std::span<const std::filesystem::path> files);

/// Loads each file, on several cores, and visits the reports in order. Throws InputError, also if there are none.
void for_each_report(std::span<const std::filesystem::path> files,
                     const std::function<void(const std::filesystem::path&, const report::Report&)>& visit);

using TextRow = std::vector<std::string>;

/// Rows under a heading row, indented, in columns that are safe for a terminal. The first `numbers` align right.
std::string text_table(const std::vector<TextRow>& rows, std::size_t numbers);

/// "93.4%", which reads 100% only for all and 0% only for none.
std::string percentage(std::size_t part, std::size_t whole);

/// One CSV field of text, which no spreadsheet will take for a formula.
std::string csv_text(const std::string& text);

}  // namespace glproof::query
