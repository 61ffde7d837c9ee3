#include "cli/report_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/identity/identity.hpp"
#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/privacy.hpp"

namespace glproof::cli {
namespace {

report::Report whatever_is_readable(const std::filesystem::path& file) try {
  return report::load(file);
} catch (const InputError&) {
  return {};
}

/// Whether `fresh` has, for the same device, every result that `earlier` has.
bool covers(const report::Report& fresh, const report::Report& earlier) {
  const auto includes = [](const auto& all, const auto& part) {
    return std::ranges::all_of(part, [&](const auto& result) { return all.contains(result.first); });
  };
  return !earlier.contexts.empty() && std::ranges::all_of(earlier.contexts, [&](const report::Context& old) {
    const auto same = std::ranges::find(fresh.contexts, old.api, &report::Context::api);
    return same != fresh.contexts.end() &&
           identity::identify(fresh, *same).gpu == identity::identify(earlier, old).gpu &&
           includes(same->checks, old.checks) && includes(same->benchmarks, old.benchmarks);
  });
}

}  // namespace

ReportFile::ReportFile(std::filesystem::path file, Name name, const Paths& inputs)
    : file_(std::move(file)), name_(name) {
  require_safe_output(file_, inputs);
  if (holds_report(file_)) {
    earlier_ = whatever_is_readable(file_);
  } else if (name == Name::glproofs && is_regular_file(file_) && !is_empty(file_)) {
    throw InputError(file_.string() +
                     ": glproof did not write this file, and will not replace it; choose another place with -o");
  }
}

void ReportFile::save(const report::Report& report) {
  const bool would_lose = earlier_ && (report.partial || (name_ == Name::glproofs && !covers(report, *earlier_)));
  if (would_lose && set_aside_.empty()) {
    int number = 0;
    do {
      set_aside_ = fmt::format("{}.{}.earlier", file_.string(), ++number);
    } while (exists(set_aside_));
    copy_file(file_, set_aside_);
  }
  report::save(report::without_paths(report), file_);
  if (!would_lose && !set_aside_.empty()) remove(std::exchange(set_aside_, {}));
}

void ReportFile::finish(const report::Report& report) {
  save(report);
  if (!set_aside_.empty()) print_now(fmt::format("The earlier report is kept as {}\n", printable(set_aside_.string())));
  print_now(fmt::format("Report: {}\n", printable(file_.string())));
}

void keeping_results(report::Report& report, ReportFile* file, const std::function<void()>& work) try {
  work();
} catch (const std::exception&) {
  report.partial = true;
  if (file != nullptr) file->finish(report);
  throw;
}

}  // namespace glproof::cli
