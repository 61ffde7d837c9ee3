#include <fmt/format.h>

#include <thread>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/token.hpp"
#include "collect/collector.hpp"
#include "core/base/text.hpp"
#include "host/native/child/child.hpp"
#include "host/native/http/server.hpp"
#include "host/native/web_page/web_page.hpp"

namespace glproof::cli {
namespace {

struct ServeOptions {
  collect::CollectorSettings settings;
  std::string address = "127.0.0.1";
  int port = 8080;
};

int serve(const ServeOptions& options) {
  collect::CollectorSettings settings = options.settings;
  settings.token = token_from_environment();
  if (!http::is_loopback(options.address) && settings.token.empty() && !settings.is_public) {
    throw InputError(fmt::format("other machines can reach {}: set GLPROOF_TOKEN, or give --public", options.address));
  }
  if (settings.pending.empty()) {
    settings.pending =
        (std::filesystem::absolute(settings.store) / "").lexically_normal().parent_path().concat("-pending");
  }
  runner::catch_interrupts();
  collect::Collector collector(settings);
  const http::Server server(collector, options.address, options.port);
  const auto link = [&](const std::string& address) {
    const bool is_ipv6 = address.find(':') != std::string::npos;
    return fmt::format("http://{}:{}/", is_ipv6 ? '[' + address + ']' : address, server.port());
  };
  print_now(fmt::format("Serving {} with its upload page at /upload\n", link(options.address)));
  for (const std::string& address : http::outward_addresses(options.address)) {
    if (!web_page::is_installed()) break;
    print_now(fmt::format("To test a phone, open {}run on it{}\n", link(address),
                          settings.is_public ? "" : ", and give the token as the password"));
  }
  if (settings.is_public)
    print_now(fmt::format("Reports await approval in {}\n", printable(settings.pending.string())));
  while (!runner::is_interrupted()) std::this_thread::sleep_for(std::chrono::milliseconds(100));
  return exit_status::done;
}

}  // namespace

void add_serve(CLI::App& app) {
  auto [command, options] = add_command(app, "serve", "Collect reports over HTTP, and serve their matrix", serve);
  collect::CollectorSettings& settings = options.settings;
  command.add_option("--store", settings.store, "The folder of reports")->required()->type_name("DIR");
  command.add_option("--port", options.port, "0 takes any free port")
      ->check(CLI::Range(0, 65535))
      ->capture_default_str();
  command.add_option("--address", options.address, "Beyond loopback, GLPROOF_TOKEN or --public is needed")
      ->capture_default_str();
  CLI::Option* is_public =
      command.add_flag("--public", settings.is_public, "Let anyone look, and hold their reports for approval");
  command.add_option("--pending", settings.pending, "Where they are held (default: beside the store)")
      ->type_name("DIR")
      ->needs(is_public);
  command.add_option("--rate", settings.requests_per_minute, "Requests a minute from one address")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
}

}  // namespace glproof::cli
