#include "cli/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/advice/advice.hpp"
#include "analysis/advice/speeds.hpp"
#include "analysis/diagnosis/render.hpp"
#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"

namespace glproof::cli {
namespace {

using report::Status;

constexpr std::size_t most_listed = 24;

std::string indented_line(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("    {}{}\n", label, printable(text));
}

std::ptrdiff_t count_checks(const report::Context& context, bool (*counts)(Status)) {
  return std::ranges::count_if(context.checks, [&](const auto& entry) { return counts(entry.second.status); });
}

std::string count_table(const report::Report& report) {
  const auto row = [](const auto&... cells) { return fmt::format("  {:<10}{:>6}{:>13}{:>8}{:>9}  {}\n", cells...); };
  std::string table = row("API", "pass", "unsupported", "faults", "skipped", "version");
  for (const report::Context& context : report.contexts) {
    table +=
        row(name_of(context.api), count_checks(context, [](Status status) { return status == Status::pass; }),
            count_checks(context, [](Status status) { return status == Status::unsupported; }),
            count_checks(context, report::is_fault),
            count_checks(context, [](Status status) { return status == Status::skipped; }), printable(context.version));
  }
  for (const auto& [api, reason] : report.missing_contexts)
    table += fmt::format("  {:<10}{}\n", api, printable(reason));
  return table + '\n';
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

std::string_view items_of(std::string_view name) {
  const advice::Name slots = advice::slots_of(name).value_or(advice::Name());
  if (slots[advice::workload] == "compile") return "programs";
  return slots[advice::workload] == "draw" && slots[advice::path] != "batched" ? "draws" : "cells";
}

std::string speed_text(std::string_view name, const report::Benchmark& benchmark) {
  return fmt::format("{:>6}{}/s{}{}{}", with_si_prefix(*benchmark.items_per_second), items_of(name),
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
      text += fmt::format("  {:<56} {}\n", name, speed_text(name, benchmark));
    } else {
      const std::string detail = ": " + printable(benchmark.detail.substr(0, benchmark.detail.find(":\n")));
      by_reason[std::string(name_of(benchmark.status)) + detail].push_back(name);
    }
  }
  for (const auto& [reason, names] : by_reason) {
    text +=
        fmt::format("  {:<56} {}\n", names.size() == 1 ? names[0] : fmt::format("{} benchmarks", names.size()), reason);
  }
  return text;
}

const report::Context& most_timed(const report::Report& report) {
  return *std::ranges::max_element(report.contexts, {}, [](const auto& context) { return context.benchmarks.size(); });
}

std::string advice_list(const report::Report& report, std::size_t most) {
  const report::Context& context = most_timed(report);
  std::vector<std::string> lines = advice::advise(context);
  lines.resize(std::min(lines.size(), most));
  std::string text;
  for (const std::string& line : lines) text += fmt::format("  {}\n", printable(line));
  return text.empty() ? "" : fmt::format("Advice for {}\n{}\n", name_of(context.api), text);
}

}  // namespace

std::string device_summary(const report::Report& report) {
  const report::Context& first = report.contexts.front();
  return fmt::format("{} ({})\n{}\n", printable(first.renderer), printable(first.vendor),
                     first.software ? "SOFTWARE RENDERER: these results describe a CPU, not a GPU.\n" : "");
}

std::string run_summary(const report::Report& report, Detail detail) {
  const auto is_few = [&](auto results) {
    return std::ranges::all_of(report.contexts,
                               [&](const auto& each) { return (each.*results).size() <= most_listed; });
  };
  const bool is_full = detail == Detail::full;
  const bool has_checks = std::ranges::any_of(report.contexts, [](const auto& each) { return !each.checks.empty(); });
  std::string text =
      as_text(diagnosis::diagnose(report), report, is_full ? diagnosis::Length::results : diagnosis::Length::screen) +
      '\n';
  const bool lists_checks = is_few(&report::Context::checks);
  text += lists_checks ? check_list(report) : is_full ? count_table(report) + ping_pong_table(report) : "";
  // Without checks, the speeds are the answer.
  const bool lists_speeds = is_full || !has_checks || is_few(&report::Context::benchmarks);
  text += lists_speeds ? benchmark_summary(report) : advice_list(report, 1);
  if (!is_full && !(lists_checks && lists_speeds))
    text += "For more, run with --details, or give the report to `glproof explain`.\n";
  return text;
}

std::string benchmark_summary(const report::Report& report) {
  std::string speeds;
  for (const report::Context& context : report.contexts) {
    if (context.benchmarks.empty()) continue;
    const bool is_users = report::is_users_shader(context.benchmarks.begin()->first);
    speeds += fmt::format("Speeds in {}{}\n{}\n", name_of(context.api),
                          is_users ? "" : ", each from a run that matched the CPU", speed_list(context));
  }
  return speeds + advice_list(report, most_listed);
}

}  // namespace glproof::cli
