#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/report/report.hpp"

// How every command reads reports. Each function throws InputError with the file, the place and the cause.
namespace glproof::report {

/// The files named, and the .json files anywhere below the folders named, each once and in a stable order.
std::vector<std::filesystem::path> find_reports(std::span<const std::filesystem::path> paths);

/// Why a file is something else than a report, whole or damaged; nothing if it is one. `text` is what it holds.
std::optional<std::string> why_no_report(const std::filesystem::path& file, const std::string& text);

struct Opened {
  std::filesystem::path file;
  Report report;
  bool is_whole = true;  ///< False if it has an API or a status that this release does not know.
};

struct NoReports : InputError {
  using InputError::InputError;
};

/// Reads one report.
Report load(const std::filesystem::path& file);

/// Reads the reports in files and folders on several cores. Copies of a report count once. A file in a folder that is
/// no report is passed over with a note, and a damaged report is an error.
struct Reader {
  std::vector<std::filesystem::path> paths;
  std::function<void(const std::string& note)> on_note = [](const std::string&) {};
  /// If it is set, a damaged report is passed over too, and this is told why.
  std::function<void(const std::string& error)> on_damaged;

  std::filesystem::path other_input;  ///< A file that may lie among the reports, and is none.

  /// Visits the reports in order, one at a time. Throws NoReports if there are none, as that is more likely a wrong
  /// path than an empty fleet.
  void for_each(const std::function<void(Opened)>& visit) const;

  /// The same, with work that can be done for several at once: `prepare` does it, and returns the visit.
  void for_each_prepared(const std::function<std::function<void()>(Opened)>& prepare) const;
};

}  // namespace glproof::report
