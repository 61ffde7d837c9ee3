#include "cli/filter_options.hpp"

#include <vector>

#include "core/base/text.hpp"

namespace glproof::cli {

void add_label_option(CLI::App& command, report::ByName<std::string>& labels, const std::string& help) {
  const auto take = [&labels](const std::vector<std::string>& given) {
    for (const std::string& label : given) {
      const std::size_t equals = label.find('=');
      if (equals == 0 || equals == std::string::npos)
        throw CLI::ValidationError("--label", "expected KEY=VALUE, found " + printable(label));
      labels[label.substr(0, equals)] = label.substr(equals + 1);
    }
  };
  command.add_option_function<std::vector<std::string>>("--label", take, help)
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void add_report_filters(CLI::App& command, query::Filter& filter) {
  const auto take_date = [&filter](const std::string& text) { filter.since = query::parse_date(text); };
  command.add_option_function<std::string>("--since", take_date, "Only reports from that year or day on")
      ->type_name("DATE");
  add_label_option(command, filter.labels, "Only reports with that label; repeatable");
}

void add_device_filters(CLI::App& command, query::Filter& filter) {
  command.add_option("--vendor", filter.vendor, "Whole words of the vendor's name; * stands for a part");
  command.add_option("--gpu", filter.gpu, "Whole words of the GPU's name; * stands for a part");
  command.add_flag("--hardware-only", filter.hardware_only, "Leave out software renderers and emulators");
}

}  // namespace glproof::cli
