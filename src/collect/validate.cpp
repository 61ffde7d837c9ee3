#include "collect/validate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/base/error.hpp"
#include "core/report/json.hpp"

namespace glproof::collect {
namespace {

using report::Status;

bool is_utc_time(const std::string& text) {
  std::tm time{};
  std::istringstream stream(text);
  return text.size() == 20 && !(stream >> std::get_time(&time, "%Y-%m-%dT%H:%M:%SZ")).fail();
}

const char* speed_fault(const report::Benchmark& benchmark) {
  const bool may_have_speed = benchmark.status == Status::pass || benchmark.status == Status::unverified;
  if (!may_have_speed) return benchmark.items_per_second ? "only a pass or unverified benchmark has a speed" : nullptr;
  if (benchmark.items_per_second.value_or(0) <= 0) return "items_per_second must be there, and above 0";
  return std::ranges::any_of(benchmark.samples_ns, [](double sample) { return sample <= 0; })
             ? "samples_ns must be above 0"
             : nullptr;
}

void check_sense(const report::Report& report, std::vector<std::string>& faults) {
  if (!report.created.empty() && !is_utc_time(report.created))
    faults.emplace_back("at created: expected a time such as 2027-01-02T10:00:00Z");
  if (report.contexts.empty()) faults.emplace_back("at contexts: there is none");
  std::set<Api> apis;
  for (std::size_t i = 0; i < report.contexts.size() && faults.size() < report::max_faults; ++i) {
    const report::Context& context = report.contexts[i];
    if (!apis.insert(context.api).second)
      faults.push_back(fmt::format("at contexts.{}.api: a second {} context", i, name_of(context.api)));
    for (const auto& [name, benchmark] : context.benchmarks) {
      const char* fault = speed_fault(benchmark);
      if (fault != nullptr && faults.size() < report::max_faults)
        faults.push_back(fmt::format("at contexts.{}.benchmarks.{:.200}: {}", i, name, fault));
    }
  }
}

}  // namespace

Validation validate(std::string_view text) try {
  const nlohmann::json document = report::parse_json(text);
  Validation result;
  result.report = report::decode_report(document, result.faults);
  if (result.faults.empty()) check_sense(result.report, result.faults);
  if (result.faults.empty()) result.compact = report::dump_json(document);
  return result;
} catch (const InputError& error) {
  return {{error.what()}};
}

}  // namespace glproof::collect
