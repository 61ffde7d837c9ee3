#include "host/native/runner/devices.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"

namespace glproof::cli {
namespace {

struct DevicesOptions {
  runner::Settings settings{.device = "all"};
  OutputFormat format = OutputFormat::text;
};

int list_devices(const DevicesOptions& options) {
  nlohmann::json all = nlohmann::json::array();
  std::string text;
  for (const runner::Device& device : runner::find_devices(options.settings)) {
    const std::string& vendor = device.contexts.front().vendor;
    all.push_back(
        {{"index", device.index}, {"vendor", vendor}, {"renderer", device.name()}, {"software", device.is_software()}});
    text += fmt::format("{}: {} ({}), {}\n", device.index, printable(device.name()), printable(vendor),
                        device.is_software() ? "software" : "hardware");
    for (const report::Context& context : device.contexts) {
      all.back()["apis"][std::string(name_of(context.api))] = context.version;
      text += fmt::format("   {:<10} {}\n", name_of(context.api), printable(context.version));
    }
  }
  fmt::print("{}", options.format == OutputFormat::json ? report::dump_json(all, 1) + '\n' : text);
  return exit_status::done;
}

}  // namespace

void add_devices(CLI::App& app) {
  auto [command, options] =
      add_command(app, "devices", "List the devices that can be tested, and their APIs", list_devices);
  protocol::add_driver_options(command, options.settings.work.driver);
  add_choice(command, "--format", options.format, "How to print");
}

}  // namespace glproof::cli
