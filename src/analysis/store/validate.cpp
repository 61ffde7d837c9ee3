#include "analysis/store/validate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.hpp"
#include "core/report/json.hpp"
#include "core/report/release.hpp"

namespace glproof::report {
namespace {

const char* speed_fault(const Benchmark& benchmark) {
  if (!has_run(benchmark.status)) {
    return benchmark.items_per_second ? "only a pass or unverified benchmark has a speed" : nullptr;
  }
  if (!is_measurable(benchmark.items_per_second.value_or(0)))
    return "items_per_second must be there, and from 1e-9 to 1e18";
  if (!std::ranges::all_of(benchmark.samples_ns, is_measurable)) return "samples_ns must be from 1e-9 to 1e18";
  for (const auto& figure : {benchmark.bytes_per_second, benchmark.gpu_ns, benchmark.spread, benchmark.copy_share}) {
    if (figure.value_or(0) < 0 || figure.value_or(0) > 1e18) return "its other figures must be from 0 to 1e18";
  }
  return nullptr;
}

}  // namespace

bool is_utc_time(const std::string& text) {
  unsigned year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0;
  std::sscanf(text.c_str(), "%4u-%2u-%2uT%2u:%2u:%2u", &year, &month, &day, &hour, &minute, &second);
  return text == fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", year, month, day, hour, minute, second) &&
         year >= 1970 && year <= 2099 && (std::chrono::year(year) / month / day).ok() && hour < 24 && minute < 60 &&
         second <= 60;
}

std::vector<std::string> find_nonsense(const Report& report) {
  std::vector<std::string> faults;
  const auto add = [&](std::string fault) {
    if (faults.size() < max_faults) faults.push_back(std::move(fault));
  };
  if (!report.created.empty() && !is_utc_time(report.created)) {
    add("at created: expected a real time from 1970 to 2099, such as 2027-01-02T10:00:00Z");
  }
  std::set<Api> apis;
  std::size_t checks = 0, benchmarks = 0;
  for (std::size_t i = 0; i < report.contexts.size(); ++i) {
    const Context& context = report.contexts[i];
    checks += context.checks.size();
    benchmarks += context.benchmarks.size();
    if (!apis.insert(context.api).second)
      add(fmt::format("at contexts.{}.api: a second {} context", i, name_of(context.api)));
    for (const auto& [name, benchmark] : context.benchmarks) {
      if (const char* fault = speed_fault(benchmark))
        add(fmt::format("at contexts.{}.benchmarks.{:.200}: {}", i, name, fault));
    }
  }
  if (checks > max_checks) add(fmt::format("at contexts: {} checks, and the limit is {}", checks, max_checks));
  if (benchmarks > max_benchmarks)
    add(fmt::format("at contexts: {} benchmarks, and the limit is {}", benchmarks, max_benchmarks));
  return faults;
}

Validation validate(const nlohmann::json& document) try {
  Unread unread;
  Validation result{.report = decode_report(document, unread)};
  result.faults = std::move(unread.faults);
  // From this release or an earlier one, an unknown word is a mistake.
  const bool is_later = parse_release(result.report.tool.version) > parse_release(GLPROOF_VERSION);
  std::ranges::move(unread.unknown, std::back_inserter(is_later ? result.unknown : result.faults));
  if (result.faults.empty()) result.faults = find_nonsense(result.report);
  if (result.faults.empty() && document["contexts"].empty()) result.faults.emplace_back("at contexts: there is none");
  if (result.faults.empty()) result.compact = dump_json(document);
  return result;
} catch (const InputError& error) {
  return {{error.what()}};
}

Validation validate_text(std::string_view text) try {
  return validate(parse_json(text));
} catch (const InputError& error) {
  return {{error.what()}};
}

}  // namespace glproof::report
