#include <fmt/format.h>

#include "analysis/fleet/search.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/filter_options.hpp"
#include "cli/outputs.hpp"

namespace glproof::cli {
namespace {

enum class QueryFormat { text, json, csv };

constexpr std::array<std::string_view, 3> names_of(QueryFormat /*tag*/) { return {"text", "json", "csv"}; }

struct QueryOptions {
  std::vector<std::filesystem::path> paths;
  query::Search search;
  bool count = false;
  QueryFormat format = QueryFormat::text;
};

int run_query(const QueryOptions& options) {
  const query::Found found = query::search_reports(options.search, reader_of(options.paths));
  for (const std::string& warning : found.warnings) print_note(warning);
  if (options.count) {
    fmt::print("{}\n", found.matched);
  } else if (options.format == QueryFormat::text) {
    fmt::print("{}", as_text(found));
  } else if (options.format == QueryFormat::json) {
    print_json(found);
  } else {
    print_csv(found);
  }
  return exit_status::done;
}

/// Binds an option to a comma-separated list of an enum's names.
template <class Enum>
void add_query_list(CLI::App& command, const std::string& flag, std::vector<Enum>& values, const std::string& help) {
  const auto take = [&values](const std::vector<std::string>& names) {
    for (const std::string& name : names) values.push_back(*from_name<Enum>(name));
  };
  command.add_option_function<std::vector<std::string>>(flag, take, help)
      ->delimiter(',')
      ->allow_extra_args(false)
      ->transform(one_of<Enum>());
}

}  // namespace

void add_query(CLI::App& app) {
  auto [command, options] = add_command(app, "query", "List the devices that pass some filters", run_query);
  query::Search& search = options.search;
  command.add_option("PATH", options.paths, "Reports, or folders of them")->required();
  command.add_option("--feature,--extension", search.features, "A check, benchmark, extension or glob; repeatable")
      ->allow_extra_args(false);
  add_query_list(command, "--status", search.statuses, "What each feature must be; pass or claimed by default");
  const auto take_limits = [&search](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) search.limits.push_back(query::parse_limit_filter(text));
  };
  command
      .add_option_function<std::vector<std::string>>("--limit", take_limits,
                                                     "Such as 'GL_MAX_TEXTURE_SIZE>=4096'; repeatable")
      ->allow_extra_args(false);
  add_query_list(command, "--api", search.apis, "The kinds of context");
  add_device_filters(command, search.filter);
  add_report_filters(command, search.filter);
  command.add_flag("--verified-only", search.verified_only, "Leave out imported reports");
  command.add_flag("--count", options.count, "Print only the number of reports that match");
  add_choice(command, "--format", options.format, "How to print the answer");
}

}  // namespace glproof::cli
