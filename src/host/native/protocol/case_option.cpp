#include "host/native/protocol/case_option.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <set>

#include "cases/format/case.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/parallel.hpp"

namespace glproof::protocol {
namespace {

namespace fs = std::filesystem;

void find_cases(const std::string& path, std::set<std::string>& files) try {
  const fs::path place = fs::canonical(path);
  if (fs::is_regular_file(place)) {
    files.insert((fs::canonical(fs::absolute(path).parent_path()) / fs::path(path).filename()).generic_string());
    return;
  }
  if (!fs::is_directory(place)) throw CLI::ValidationError("--case", path + ": neither a file nor a folder");
  bool has_any = false;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(place)) {
    // macOS leaves a hidden twin, which is no text, beside each file that it copies.
    if (lower_case(entry.path().extension().string()) != cases::file_extension || entry.is_directory() ||
        entry.path().filename().string().starts_with("._")) {
      continue;
    }
    has_any = true;
    files.insert(entry.path().generic_string());
    if (files.size() > cases::max_users_cases) return;
  }
  if (!has_any) throw CLI::ValidationError("--case", fmt::format("{}: holds no {} file", path, cases::file_extension));
} catch (const fs::filesystem_error& error) {
  throw CLI::ValidationError("--case", fmt::format("{}: cannot read: {}", path, error.code().message()));
}

}  // namespace

void add_case_option(CLI::App& command, CaseFiles& cases) {
  const auto set_cases = [&cases](const std::vector<std::string>& paths) {
    std::set<std::string> files;
    for (const std::string& path : paths) find_cases(path, files);
    if (files.size() > cases::max_users_cases)
      throw CLI::ValidationError("--case", fmt::format("a run takes at most {} cases", cases::max_users_cases));
    cases = {paths, cases::name_cases(std::vector(files.begin(), files.end()))};
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--case", set_cases, "Add your own checks: .shader_test files in piglit's format, or folders of them")
      ->type_name("FILE|DIR");
}

void require_sound(const CaseFiles& cases) {
  run_in_parallel(cases.found.size(), uv_available_parallelism(), [&](std::size_t i) {
    const std::string& file = cases.found[i].file;
    cases::read_case(read_text(file), file);
  });
}

}  // namespace glproof::protocol
