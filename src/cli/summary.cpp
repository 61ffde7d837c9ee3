#include "cli/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/advice/advice.hpp"
#include "core/base/text.hpp"
#include "core/report/repeat.hpp"
#include "core/report/users_shader.hpp"

namespace glproof::cli {
namespace {

using report::Status;

constexpr std::size_t most_listed = 24;

std::string indented_line(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("    {}{}\n", label, printable(text));
}

template <class Result>
std::string fault_list(const report::Report& report, report::ByName<Result> report::Context::*results) {
  std::string text;
  std::size_t count = 0;
  for (const report::Context& context : report.contexts) {
    for (const auto& [name, result] : context.*results) {
      if (!is_fault(result.status) || ++count > most_listed) continue;
      text += fmt::format("  {} in {}: {}\n", name_of(result.status), name_of(context.api), name) +
              indented_line("", result.detail);
      for (const std::string& message : result.debug_messages) text += indented_line("driver: ", message);
      text += indented_line("repeat: ", repeat_command(report, context, name));
    }
  }
  if (count > most_listed) text += fmt::format("  and {} more, in the report\n", count - most_listed);
  return count == 0 ? "" : "Faults\n" + text + '\n';
}

std::ptrdiff_t count_checks(const report::Context& context, bool (*counts)(Status)) {
  return std::ranges::count_if(context.checks, [&](const auto& entry) { return counts(entry.second.status); });
}

std::string count_table(const report::Report& report) {
  const auto row = [](const auto&... cells) { return fmt::format("  {:<10}{:>6}{:>13}{:>8}{:>9}  {}\n", cells...); };
  std::string table = row("API", "pass", "unsupported", "faults", "skipped", "version");
  std::ptrdiff_t all_passes = 0, all_faults = 0;
  for (const report::Context& context : report.contexts) {
    const auto passes = count_checks(context, [](Status status) { return status == Status::pass; });
    const auto faults = count_checks(context, report::is_fault);
    table +=
        row(name_of(context.api), passes,
            count_checks(context, [](Status status) { return status == Status::unsupported; }), faults,
            count_checks(context, [](Status status) { return status == Status::skipped; }), printable(context.version));
    all_passes += passes;
    all_faults += faults;
  }
  for (const auto& [api, reason] : report.missing_contexts)
    table += fmt::format("  {:<10}{}\n", api, printable(reason));
  return fmt::format("Of what the driver promises, {} checks passed and {} failed.\n{}\n", all_passes, all_faults,
                     table);
}

/// Empty unless the filters let every check in it through.
std::string ping_pong_table(const report::Report& report) {
  std::string table = fmt::format("{:<18}", "As a target");
  for (const report::Context& context : report.contexts) table += fmt::format("{:<21}", name_of(context.api));
  for (const char* format : {"rgba8", "rgb10_a2", "r11f_g11f_b10f", "rgba16f", "rgba32f", "rgba32ui"}) {
    table = without_trailing_space(table) + fmt::format("\n  {:<16}", format);
    for (const report::Context& context : report.contexts) {
      std::vector<std::string> working;
      for (const std::string operation : {"render", "linear", "blend"}) {
        const auto check = context.checks.find(fmt::format("format/{}/{}", format, operation));
        if (check == context.checks.end()) return "";
        if (check->second.status == Status::pass && (operation == "render" || !working.empty()))
          working.push_back(operation);
      }
      table += fmt::format("{:<21}", working.empty() ? "no" : fmt::to_string(fmt::join(working, " ")));
    }
  }
  return without_trailing_space(table) + "\n\n";
}

std::string check_list(const report::Report& report) {
  std::string text;
  for (const report::Context& context : report.contexts) {
    for (const auto& [name, check] : context.checks) {
      text += fmt::format("  {:<12}{:<10}{}{}\n", name_of(check.status), name_of(context.api), name,
                          check.value ? fmt::format(" = {:.9g}", *check.value) : "");
      if (!is_fault(check.status)) text += indented_line("", check.detail);
    }
  }
  return text.empty() ? "" : text + '\n';
}

std::string speed_text(const report::Benchmark& benchmark) {
  return fmt::format("{:>6}cells/s{}{}{}", with_si_prefix(*benchmark.items_per_second),
                     benchmark.spread ? fmt::format(" ±{:.0f}%", *benchmark.spread * 100) : "",
                     benchmark.cpu_bound ? ", bound by the CPU" : "",
                     benchmark.status == Status::unverified ? ", unverified" : "");
}

/// Those without a speed take one line for each reason.
std::string speed_list(const report::Context& context) {
  std::string text;
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const auto& [name, benchmark] : context.benchmarks) {
    if (benchmark.items_per_second) {
      text += fmt::format("  {:<56} {}\n", name, speed_text(benchmark));
    } else {
      const std::string detail =
          is_fault(benchmark.status) ? "" : ": " + printable(benchmark.detail.substr(0, benchmark.detail.find(":\n")));
      by_reason[std::string(name_of(benchmark.status)) + detail].push_back(name);
    }
  }
  for (const auto& [reason, names] : by_reason) {
    text +=
        fmt::format("  {:<56} {}\n", names.size() == 1 ? names[0] : fmt::format("{} benchmarks", names.size()), reason);
  }
  return text;
}

}  // namespace

std::string device_summary(const report::Report& report) {
  const report::Context& first = report.contexts.front();
  return fmt::format("{} ({})\n{}\n", printable(first.renderer), printable(first.vendor),
                     first.software ? "SOFTWARE RENDERER: these results describe a CPU, not a GPU.\n" : "");
}

std::string check_summary(const report::Report& report) {
  const std::size_t most =
      std::ranges::max(report.contexts, {}, [](const auto& context) { return context.checks.size(); }).checks.size();
  if (most == 0) return "";
  const std::string body = most <= most_listed ? check_list(report) : count_table(report) + ping_pong_table(report);
  return body + fault_list(report, &report::Context::checks);
}

std::string benchmark_summary(const report::Report& report) {
  std::string speeds, advice;
  const report::Context* most_timed = &report.contexts.front();
  for (const report::Context& context : report.contexts) {
    if (context.benchmarks.empty()) continue;
    if (context.benchmarks.size() > most_timed->benchmarks.size()) most_timed = &context;
    const bool is_users = report::is_users_shader(context.benchmarks.begin()->first);
    speeds += fmt::format("Speeds in {}{}\n{}\n", name_of(context.api),
                          is_users ? "" : ", each from a run that matched the CPU", speed_list(context));
  }
  for (const std::string& line : advice::advise(*most_timed)) advice += fmt::format("  {}\n", printable(line));
  if (!advice.empty()) advice = fmt::format("Advice for {}\n{}\n", name_of(most_timed->api), advice);
  return speeds + fault_list(report, &report::Context::benchmarks) + advice;
}

}  // namespace glproof::cli
