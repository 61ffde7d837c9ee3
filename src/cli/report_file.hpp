#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "cli/outputs.hpp"
#include "core/report/report.hpp"

namespace glproof::cli {

/// The file that a run's report goes to. A report that is there already is set aside, as NAME.N.earlier, if the new
/// one would lose some of it; readers of the folder pass over that name.
class ReportFile {
 public:
  /// A file that the user names is theirs to replace, so only an interrupted run sets it aside.
  enum class Name { users, glproofs };

  /// Throws InputError now if the file may not be replaced.
  ReportFile(std::filesystem::path file, Name name, const Paths& inputs);

  /// Saves the results so far.
  void save(const report::Report& report);

  /// Saves, and says where the reports are.
  void finish(const report::Report& report);

 private:
  std::filesystem::path file_;
  Name name_;
  std::optional<report::Report> earlier_;  ///< Without contexts if it is damaged.
  std::filesystem::path set_aside_;
};

/// Does `work`, which adds results to `report`. If that throws, the results so far go to `file`, unless it is null.
void keeping_results(report::Report& report, ReportFile* file, const std::function<void()>& work);

}  // namespace glproof::cli
