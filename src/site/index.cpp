#include "site/index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/diagnosis/labels.hpp"
#include "analysis/identity/identity.hpp"
#include "analysis/query/answer.hpp"
#include "core/report/json.hpp"
#include "core/report/source.hpp"
#include "site/columns.hpp"
#include "site/parts.hpp"

namespace glproof::site {
namespace {

using nlohmann::json;

constexpr char digit_of(query::Answer answer) { return static_cast<char>('0' + static_cast<int>(answer)); }

/// The speeds at the 90th and the 10th percentile of the sample times, as multiples of the median speed.
std::pair<double, double> speed_range(std::vector<double> samples) {
  std::ranges::sort(samples);
  if (samples.empty() || samples.front() <= 0) return {1, 1};
  // The bounds keep a chart's axis finite, whatever the samples are.
  const auto relative = [&](double sample) {
    return rounded(std::clamp(samples[samples.size() / 2] / sample, 1e-3, 1e3));
  };
  const std::size_t tenth = samples.size() / 10;
  return {relative(samples[samples.size() - 1 - tenth]), relative(samples[tenth])};
}

}  // namespace

Index::Index() {
  for (const engine::Check& feature : catalog::checks()) results_.number_of(feature.name());
}

std::string Index::add(const report::Report& report) {
  std::string id = new_id(report);
  const report::System& system = report.system;
  json entry{{"id", id},
             {"source", is_imported(report) ? report.source : "glproof"},
             {"created", report.created},
             {"model", system.model},
             {"system", systems_.number_of(report::dump_json({system.os, system.arch, system.cpu}))},
             {"contexts", json::array()}};
  if (!report.commit.empty()) entry["commit"] = report.commit;
  if (!system.browser.empty()) entry["browser"] = system.browser;
  if (!report.labels.empty()) entry["labels"] = report.labels;
  if (report.partial) entry["partial"] = true;
  for (const report::Context& context : report.contexts) {
    entry["contexts"].push_back(add_context(report, context));
    if (!context.checks.empty() || !context.benchmarks.empty()) entry["hasDetail"] = true;
  }
  reports_.push_back(report::dump_json(entry));
  return id;
}

std::string id_of(const report::Report& report) {
  std::string facts = report.source + report.created + report.commit + report.system.model + report.system.cpu;
  for (const report::Context& context : report.contexts) facts += context.renderer + context.version;
  return fmt::format("{:010x}", std::uint64_t{std::hash<std::string>()(facts)} % (std::uint64_t{1} << 40));
}

std::string Index::new_id(const report::Report& report) {
  const std::string id = id_of(report);
  const int count = ++id_counts_[id];
  return count == 1 ? id : fmt::format("{}-{}", id, count);
}

std::size_t Index::add_context(const report::Report& report, const report::Context& context) {
  const identity::Identity who = identity::identify(report, context);
  json entry{{"api", name_of(context.api)},
             {"vendor", who.gpu.vendor},
             {"gpu", who.gpu.name},
             {"driver", who.driver_name()},
             {"strings", {context.vendor, context.renderer, context.version, context.glsl_version}},
             {"answers", add_answers(report, context)}};
  if (!who.gpu.is_hardware()) entry["isNoHardware"] = true;
  if (context.masked) entry["masked"] = true;
  if (context.extensions) {
    std::vector<std::size_t> numbers;
    for (const std::string& name : *context.extensions) numbers.push_back(extensions_.number_of(name));
    extension_apis_.resize(extensions_.texts().size());
    for (const std::size_t number : numbers) extension_apis_[number] |= 1U << static_cast<unsigned>(context.api);
    std::ranges::sort(numbers);
    entry["extensions"] = extension_sets_.number_of(fmt::format("[{}]", fmt::join(numbers, ",")));
  }
  std::vector<double> limits;
  for (const auto& [name, value] : context.limits) {
    limits.insert(limits.end(), {static_cast<double>(limits_.number_of(name)), value});
  }
  entry["limits"] = limit_sets_.number_of(fmt::format("[{}]", fmt::join(limits, ",")));
  for (const auto& [name, benchmark] : context.benchmarks) {
    benchmarks_.insert(results_.number_of(name));
    if (const std::optional<double> speed = speed_of(benchmark)) {
      const auto [low, high] = speed_range(benchmark.samples_ns);
      entry["speeds"].push_back(
          {results_.number_of(name), rounded(*speed), low, high, benchmark.workload_version.value_or(0)});
    }
  }
  return contexts_.number_of(report::dump_json(entry));
}

std::size_t Index::add_answers(const report::Report& report, const report::Context& context) {
  const query::Answers answers(report, context);
  std::string digits = answers.claims() ? claims_of(*answers.claims()) : "";
  const auto record = [&](const auto& verdicts) {
    for (const auto& [name, verdict] : verdicts) {
      const std::size_t number = results_.number_of(name);
      if (number >= digits.size()) digits.resize(number + 1, digit_of(query::Answer::unknown));
      digits[number] = digit_of(query::answer_of(verdict.status));
    }
  };
  record(context.checks);
  record(context.benchmarks);
  return answer_sets_.number_of(digits);
}

std::string Index::claims_of(const spec::Capabilities& capabilities) {
  const auto& [api, version, glsl, extensions] = capabilities;
  // Only the extensions that some promise names can tell two contexts apart.
  static const std::vector<std::string> telling = catalog::extensions();
  std::string key = fmt::format("{} {}.{} {} ", name_of(api), version.major, version.minor, glsl);
  if (extensions) {
    for (const std::string& name : telling) key += extensions->contains(name) ? '1' : '0';
  }
  std::string& digits = claims_[key];
  if (digits.empty()) {
    for (const engine::Check& feature : catalog::checks()) {
      digits += digit_of(query::answer_of(engine::claim(feature, capabilities)));
    }
  }
  return digits;
}

std::string Index::as_json(std::size_t damaged, std::string_view history) const {
  json apis = json::array();
  for (const Api api : all_apis)
    apis.push_back({{"name", name_of(api)}, {"label", diagnosis::short_label(api)}, {"isWeb", is_web(api)}});
  json families = json::array(), other_families = json::array(), extension_apis = json::array();
  for (const diagnosis::Family& family : diagnosis::families())
    families.push_back({{"name", family.name}, {"label", family.label}});
  const std::vector<std::string>& results = results_.texts();
  for (std::size_t place = catalog::checks().size(); place < results.size(); ++place)
    other_families.push_back(diagnosis::family_outside_catalog(results[place], benchmarks_.contains(place)));
  for (std::size_t number = 0; number < extension_apis_.size(); ++number)
    extension_apis.push_back(extension_apis_[number] | apis_with_extension(extensions_.texts()[number]));
  const Columns columns = distinct_columns(answer_sets_.texts(), results.size(), digit_of(query::Answer::unknown));
  std::string text = report::dump_json({{"version", GLPROOF_VERSION},
                                        {"damaged", damaged},
                                        {"statuses", names_of(query::Answer{})},
                                        {"catalog", catalog_part()},
                                        {"families", families},
                                        {"otherFamilies", other_families},
                                        {"results", results},
                                        {"columns", columns.of_place},
                                        {"extensionApis", extension_apis},
                                        {"benchmarks", benchmarks_},
                                        {"extensions", extensions_.texts()},
                                        {"limits", limits_.texts()},
                                        {"answerSets", columns.rows},
                                        {"apis", apis}});
  text.pop_back();  // The members that are JSON already go before the closing brace.
  const auto append = [&](std::string_view key, const std::vector<std::string>& items) {
    fmt::format_to(std::back_inserter(text), ",\"{}\":[{}]", key, fmt::join(items, ","));
  };
  append("extensionSets", extension_sets_.texts());
  append("limitSets", limit_sets_.texts());
  append("systems", systems_.texts());
  append("contexts", contexts_.texts());
  append("reports", reports_);
  return fmt::format("{},\"history\":{}}}", text, history);
}

}  // namespace glproof::site
