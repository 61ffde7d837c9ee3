#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/store/validate.hpp"
#include "core/report/report.hpp"

namespace glproof::import {

struct Converted {
  std::vector<report::Report> reports;          ///< One for each device; none if the text is no known tool's output.
  std::vector<report::Validation> own_reports;  ///< glproof's own, which are stored whole.
  std::vector<std::string> notes;               ///< What had to be left unknown.

  [[nodiscard]] bool is_empty() const { return reports.empty() && own_reports.empty(); }
};

/// Recognises another tool's output by its content, whatever is pasted around it.
/// Throws InputError with the cause if it is recognised and unusable.
Converted convert(std::string_view text);

struct Summary {
  std::size_t added = 0, already_there = 0;
  std::vector<std::string> errors, notes;  ///< Each names its file.
};

/// Converts files, everything below folders, and standard input for "-", into a store. A bad file costs only itself.
Summary import_into(std::span<const std::filesystem::path> paths, const std::filesystem::path& store);

}  // namespace glproof::import
