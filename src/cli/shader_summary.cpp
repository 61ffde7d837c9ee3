#include "cli/shader_summary.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "shader/results.hpp"
#include "shader/source.hpp"

namespace glproof::cli {
namespace {

std::string outcome_lines(const report::Check& check, const std::string& file) {
  if (!shader::is_rejection(check.detail)) return printable(check.detail) + '\n';
  return fmt::format("it does not compile here\n    {}\n",
                     fmt::join(shader::rejection_lines(check.detail, file), "\n    "));
}

std::string version_lines(const report::Context& context, const std::string& prefix) {
  std::map<std::string, std::vector<std::string>> by_outcome;
  for (const spec::GlslVersion& version : spec::glsl_versions) {
    const auto found = context.checks.find(prefix + version.name());
    if (found == context.checks.end()) continue;
    const report::Check& check = found->second;
    if (has_run(check.status)) by_outcome["compiles"].push_back(version.name());
    if (shader::is_rejection(check.detail)) by_outcome["rejected"].push_back(version.name());
    if (is_fault(check.status)) by_outcome[std::string(name_of(check.status))].push_back(version.name());
  }
  std::string text;
  for (const auto& [outcome, versions] : by_outcome)
    text += fmt::format("  {:<16}{}\n", outcome, fmt::join(versions, " "));
  return text;
}

}  // namespace

std::string shader_summary(const report::Report& report, const std::string& name, const std::string& file) {
  const std::string main = shader::main_check(name), formats = main + "/format/";
  std::string text;
  for (const report::Context& context : report.contexts) {
    const auto found = context.checks.find(main);
    if (found == context.checks.end()) continue;
    text += fmt::format("{} in {} is {}: {}", main, name_of(context.api), name_of(found->second.status),
                        outcome_lines(found->second, file));
    text += version_lines(context, main + "/glsl/");
    for (const auto& [check_name, check] : context.checks) {
      if (!check_name.starts_with(formats) || shader::is_rejection(check.detail)) continue;
      text +=
          fmt::format("  {:<16}{}{}\n", check_name.substr(formats.size()),
                      has_run(check.status) ? "" : std::string(name_of(check.status)) + ": ", printable(check.detail));
    }
    text += '\n';
  }
  return text;
}

}  // namespace glproof::cli
