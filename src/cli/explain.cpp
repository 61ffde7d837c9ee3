#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::cli {
namespace {

struct ExplainOptions {
  std::string check;
  OutputFormat format = OutputFormat::text;
};

const engine::Check& feature_to_explain(const std::string& name) {
  if (const engine::Check* feature = catalog::find(lower_case(name))) return *feature;
  std::vector<std::string> names;
  for (const engine::Check& feature : catalog::checks()) names.push_back(feature.name());
  throw InputError(fmt::format("no check is named {}; the nearest is {}, and `glproof probe --list` prints them all",
                               name, nearest_name(name, names)));
}

int explain(const ExplainOptions& options) {
  const engine::Check& feature = feature_to_explain(options.check);
  nlohmann::json answer{{"name", feature.name()}, {"what", feature.wording.what}, {"remedy", feature.wording.remedy}};
  std::string promises;
  for (const Api api : all_apis) {
    const std::string promised = feature.promised.describe(api), optional = feature.optional.describe(api);
    answer["promised_by"][std::string(name_of(api))] = promised;
    answer["optional_with"][std::string(name_of(api))] = optional;
    promises += fmt::format("  {:<10} {}\n", name_of(api), promised.empty() ? "nothing" : promised);
    if (!optional.empty() && optional != promised)
      promises += fmt::format("  {:<10} at the driver's choice: {}\n", "", optional);
  }
  if (options.format == OutputFormat::json) {
    fmt::print("{}\n", report::dump_json(answer, 1));
  } else {
    fmt::print(
        "{0}\n\nWhat it does\n  {1}\n\nWhat promises it\n{2}\nIf it fails\n  {3}\n\nTo run it\n  glproof probe "
        "--filter {0}\n",
        feature.name(), feature.wording.what, promises, feature.wording.remedy);
  }
  return exit_status::done;
}

}  // namespace

void add_explain(CLI::App& app) {
  auto [command, options] =
      add_command(app, "explain", "Say what a check does, what promises it, and what to do if it fails", explain);
  command.add_option("check", options.check, "Such as format/rgba16f/blend")->required();
  add_choice(command, "--format", options.format, "How to print");
}

}  // namespace glproof::cli
