#include "cli/run_options.hpp"

#include "base/text.hpp"

namespace glproof::cli {

void add_run_options(CLI::App& command, RunOptions& options) {
  runner::Settings& settings = options.settings;
  protocol::add_work_options(command, settings.work);
  if (settings.benchmarks) protocol::add_benchmark_options(command, settings.work);
  command.add_option("--device", settings.device,
                     "An index, part of a name, or all (default: the first hardware device)");
  command.add_option("--timeout", settings.timeout_seconds, "How long one check may take")
      ->type_name("SECONDS")
      ->check(CLI::Range(0.1, 86400.0).description(""))
      ->capture_default_str();
  command.add_option("--commit", options.commit, "The commit under test, for `glproof history`");
  const auto set_labels = [&options](const std::vector<std::string>& labels) {
    for (const std::string& label : labels) {
      const std::size_t equals = label.find('=');
      if (equals == 0 || equals == std::string::npos)
        throw CLI::ValidationError("--label", "expected KEY=VALUE, found " + printable(label));
      options.labels[label.substr(0, equals)] = label.substr(equals + 1);
    }
  };
  command
      .add_option_function<std::vector<std::string>>("--label", set_labels, "A note to store in the report; repeatable")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

}  // namespace glproof::cli
