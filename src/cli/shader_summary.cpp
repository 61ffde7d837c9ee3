#include "cli/shader_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/median.hpp"
#include "core/base/text.hpp"
#include "core/report/repeat.hpp"
#include "probes/shader/checks.hpp"
#include "shader/model/log.hpp"

namespace glproof::cli {
namespace {

using scenes::SceneOptions;

template <class Result>
const Result* result_named(const report::ByName<Result>& results, const std::string& name) {
  const auto found = results.find(name);
  return found == results.end() ? nullptr : &found->second;
}

const report::Check* trial_in(const report::Context& context, const SceneOptions& options,
                              const shader::FormatTrial& trial) {
  return result_named(context.checks, probes::users_format_id(options, trial).name());
}

std::string row(std::string_view label, std::string_view text) {
  return fmt::format("  {:<15} {}\n", printable(label), printable(text));
}

std::string outcome_lines(const report::Check& check, const SceneOptions& options) {
  if (!check.log.empty()) {
    return fmt::format("it does not compile here\n    {}\n",
                       fmt::join(shader::log_text(check.log, options.pipeline->files), "\n    "));
  }
  std::string text = printable(check.detail) + '\n';
  for (const std::string& warning : check.warnings) text += row("warning", "this run may mean nothing: " + warning);
  return text;
}

std::string version_lines(const report::Context& context, const SceneOptions& options) {
  std::map<std::string, std::vector<std::string>> by_outcome;
  for (const spec::GlslVersion& version : spec::glsl_versions) {
    const report::Check* check = result_named(context.checks, probes::users_version_id(options.name, version).name());
    if (check == nullptr) continue;
    if (has_run(check->status)) by_outcome["compiles"].push_back(version.name());
    if (!check->log.empty()) by_outcome["rejected"].push_back(version.name());
    if (is_fault(check->status)) by_outcome[std::string(name_of(check->status))].push_back(version.name());
  }
  std::string text;
  for (const auto& [outcome, versions] : by_outcome) text += row(outcome, fmt::to_string(fmt::join(versions, " ")));
  return text;
}

std::string format_lines(const report::Context& context, const SceneOptions& options) {
  const shader::Pipeline& pipeline = *options.pipeline;
  std::string text, heading;
  for (const shader::FormatTrial& trial : shader::format_trials(pipeline, options.texture_format)) {
    const report::Check* check = trial_in(context, options, trial);
    if (check == nullptr || !check->log.empty()) continue;
    const std::string subject = trial.buffer ? pipeline.buffers[*trial.buffer].name + " alone" : "all buffers";
    const bool is_nested = pipeline.buffers.size() > 1;
    if (is_nested && std::exchange(heading, subject) != subject) text += fmt::format("  {}\n", printable(subject));
    text += row((is_nested ? "  " : "") + trial.format,
                (has_run(check->status) ? "" : std::string(name_of(check->status)) + ": ") + check->detail);
  }
  return text;
}

/// The buffer's trials, from the narrowest format up.
struct Ladder {
  std::vector<std::string> fine;  ///< Those that keep the picture within the tolerance.
  bool is_known = false;          ///< Whether every one below those was seen to spoil it.
};

Ladder ladder_of(const report::Context& context, const SceneOptions& options, int buffer) {
  const shader::Pipeline& pipeline = *options.pipeline;
  std::vector<shader::FormatTrial> trials = shader::format_trials(pipeline, options.texture_format);
  std::erase_if(trials, [&](const shader::FormatTrial& trial) {
    return (pipeline.buffers.size() > 1 && trial.buffer != buffer) || trial.format == pipeline.buffers[buffer].widest;
  });
  Ladder ladder{.is_known = !trials.empty()};
  for (const shader::FormatTrial& trial : trials) {
    const report::Check* check = trial_in(context, options, trial);
    const std::optional<double> drift = check == nullptr ? std::nullopt : check->picture_drift;
    if (drift && *drift <= (options.tolerance + 0.5) / 255) ladder.fine.push_back(trial.format);
    if (!drift && ladder.fine.empty()) ladder.is_known = false;
  }
  return ladder;
}

std::string conclusion(const report::Context& context, const SceneOptions& options) {
  const shader::Pipeline& pipeline = *options.pipeline;
  if (pipeline.buffers.size() == 1) return "";
  std::vector<std::string> parts;
  for (const int index : shader::state_buffers(pipeline)) {
    const shader::Buffer& buffer = pipeline.buffers[index];
    const auto [fine, is_known] = ladder_of(context, options, index);
    if (fine.empty() && !is_known) continue;
    const spec::Format& least = spec::format(fine.empty() ? buffer.widest : fine.front());
    const std::string depth = least.bits[0] == 8
                                  ? "eight bits"
                                  : fmt::format("{}-bit {}", least.bits[0], least.is_integer() ? "integers" : "floats");
    parts.push_back(fmt::format("{} {} {} ({})", buffer.name, least.bits[0] == 8 || !is_known ? "is fine in" : "needs",
                                depth, least.name));
  }
  if (parts.empty()) return "";
  return fmt::format("  To keep the picture within {} of 255 after {}, each buffer by itself:\n    {}\n",
                     options.tolerance, counted(options.frames, "frame"), fmt::join(parts, "\n    "));
}

}  // namespace

std::string shader_summary(const report::Report& report, const SceneOptions& options) {
  const std::string main = shader::main_check(options.name);
  std::string text;
  for (const report::Context& context : report.contexts) {
    const report::Check* check = result_named(context.checks, main);
    if (check == nullptr) continue;
    text += fmt::format("{} in {} is {}: {}", main, name_of(context.api), name_of(check->status),
                        outcome_lines(*check, options));
    if (is_fault(check->status)) text += row("repeat", repeat_command(report, context, main));
    text += version_lines(context, options) + format_lines(context, options) + conclusion(context, options) + '\n';
  }
  return text;
}

std::string pass_summary(const report::Report& report, const SceneOptions& options) {
  const std::string size = size_text(options.size.value_or(shader::usual_size));
  std::string text;
  for (const report::Context& context : report.contexts) {
    const auto milliseconds = [&](const std::string& variant) {
      const report::Benchmark* result =
          result_named(context.benchmarks, fmt::format("{}/{}", shader::main_check(variant), size));
      return result == nullptr || result->samples_ns.empty() ? 0 : stats::median(result->samples_ns) / 1e6;
    };
    const double frame = milliseconds(shader::frame_variant(options.name, options.texture_format));
    if (frame == 0) continue;
    text +=
        fmt::format("A frame of {} in {} takes {:.3g} ms. Each pass by itself:\n", size, name_of(context.api), frame);
    for (const shader::Pass& pass : options.pipeline->passes) {
      const double time = milliseconds(shader::pass_variant(options.name, pass));
      if (time == 0) continue;
      text += row(pass.name, fmt::format("{:8.3f} ms {:4.0f}%{}", time, 100 * time / frame,
                                         pass.repeat > 1 ? fmt::format("  for {} draws", pass.repeat) : ""));
    }
    text += '\n';
  }
  return text;
}

shader::Leeway leeway_in(const report::Report& report, const SceneOptions& options) {
  shader::Leeway leeway;
  for (const spec::GlslVersion& version : spec::glsl_versions) {
    const auto compiles = [&](const report::Context& context) {
      const report::Check* check = result_named(context.checks, probes::users_version_id(options.name, version).name());
      return check != nullptr && has_run(check->status);
    };
    if (std::ranges::any_of(report.contexts, compiles)) leeway.versions.push_back(version);
  }
  for (int buffer = 0; buffer < std::ssize(options.pipeline->buffers); ++buffer) {
    std::vector<std::string>& formats = leeway.formats.emplace_back();
    for (const report::Context& context : report.contexts) {
      if (auto fine = ladder_of(context, options, buffer).fine; fine.size() > formats.size()) formats = std::move(fine);
    }
  }
  return leeway;
}

}  // namespace glproof::cli
