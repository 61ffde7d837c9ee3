#include "analysis/import/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/parallel.hpp"

namespace glproof::import {
namespace {

namespace fs = std::filesystem;

/// Every file below a folder, apart from hidden ones and the store being filled.
void add_files_below(const fs::path& folder, const fs::path& store, std::vector<fs::path>& files) try {
  const auto first = std::ssize(files);
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
    std::error_code no_store_yet;
    if (entry->path().filename().native().starts_with('.') ||
        (entry->is_directory() && fs::equivalent(entry->path(), store, no_store_yet))) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back(entry->path());
    }
  }
  std::sort(files.begin() + first, files.end(), [](const auto& a, const auto& b) { return a.native() < b.native(); });
} catch (const fs::filesystem_error& error) {
  throw InputError(fmt::format("{}: cannot read: {}", error.path1().string(), error.code().message()));
}

bool is_named_like_a_dump(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  return extension == ".json" || extension == ".txt" || extension == ".log";
}

/// The reports in a file; none if it has a fault, which goes to `summary`.
std::vector<report::Validation> reports_in(const fs::path& file, bool must_be_dump, Summary& summary) {
  std::string place;
  try {
    const std::string text = read_text(file);
    place = (file == "-" ? "standard input" : file.string()) + ": ";
    Converted converted = convert(text);
    for (const std::string& note : converted.notes) summary.notes.push_back(place + note);
    if (converted.is_empty()) {
      const std::string cause = text.empty() ? "it is empty"
                                             : "not a report, nor the output of glxinfo, eglinfo, wflinfo, es2_info, "
                                               "glxgears -info, chrome://gpu, about:support or gpuinfo";
      if (must_be_dump) throw InputError(cause);
      summary.notes.push_back(place + "passed over: " + cause);
    }
    std::vector<report::Validation> reports = std::move(converted.own_reports);
    for (const report::Report& report : converted.reports) reports.push_back(report::validate(report::encode(report)));
    for (const report::Validation& report : reports) {
      if (!report.faults.empty()) throw InputError(report.faults.front());
      if (!report.unknown.empty())
        summary.notes.push_back(place + "stored whole, with what only a later glproof can read");
    }
    return reports;
  } catch (const InputError& error) {
    summary.errors.push_back(place + error.what());
    return {};
  }
}

}  // namespace

Summary import_into(std::span<const fs::path> paths, const fs::path& store) {
  std::vector<fs::path> files;
  for (const fs::path& path : paths) {
    if (fs::is_directory(path)) {
      add_files_below(path, store, files);
    } else {
      files.push_back(path);
    }
  }
  // A folder of dumps may also hold a README or a licence, and a store anything else, which is no fault.
  std::set<fs::path> stores;
  for (const fs::path& file : files) {
    if (report::has_stored_name(file)) stores.insert(file.parent_path());
  }
  const std::set<fs::path> named(paths.begin(), paths.end());
  using Imported = std::pair<Summary, std::vector<report::Stored>>;
  const auto import_file = [&](const fs::path& file) {
    Imported imported;
    const bool is_expected =
        stores.contains(file.parent_path()) ? report::has_stored_name(file) : is_named_like_a_dump(file);
    for (const auto& report : reports_in(file, named.contains(file) || is_expected, imported.first)) {
      imported.second.push_back(report::admit(report, store, Durability::cached));
    }
    return imported;
  };

  Summary total;
  std::set<std::string> seen, added;  // Two threads can both find that the same report is new.
  map_in_parallel(files, import_file, [&](const Imported& imported) {
    const auto& [summary, stored] = imported;
    total.errors.insert(total.errors.end(), summary.errors.begin(), summary.errors.end());
    total.notes.insert(total.notes.end(), summary.notes.begin(), summary.notes.end());
    for (const auto& [file, is_new] : stored) {
      seen.insert(file.filename().string());
      if (is_new) added.insert(file.filename().string());
    }
  });
  total.added = added.size();
  total.already_there = seen.size() - added.size();
  return total;
}

}  // namespace glproof::import
