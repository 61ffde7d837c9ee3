// glproof-browser. To glproof it is a child like a probe: it does one job in a browser, and prints one event a line.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/run/event_lines.hpp"
#include "host/native/browser/launch.hpp"
#include "host/native/browser/relay.hpp"
#include "host/native/http/server.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "host/native/system/files.hpp"
#include "host/native/web_page/answers.hpp"
#include "host/web/order/order.hpp"

namespace glproof::browser {
namespace {

web::Order order_of(const protocol::ChildOptions& options) {
  const protocol::Work& work = options.work;
  web::Order order{work.apis.front(), options.benchmarks, work.list,
                   work.full,         options.after,      options.until,
                   work.filters,      work.pins,          work.scene.shader.empty(),
                   work.scene,        work.cases.found};
  native::load_any_shader(order.scene);
  for (const cases::UsersCase& each : order.cases) order.texts[each.file] = read_text(each.file);
  if (!order.scene.pipeline || order.list || order.benchmarks) return order;
  try {
    web_page::add_answers(order, [] {
      fmt::print("{}", engine::to_line(engine::Alive{}));
      std::fflush(stdout);
      if (runner::is_interrupted()) throw Interrupted();
    });
  } catch (const InputError&) {
    // Without an answer, the shader is `unverified`.
  }
  return order;
}

/// A browser is many processes, and some of them leave its process group.
struct Descendants {
  Descendants() { platform::adopt_descendants(); }
  ~Descendants() { platform::end_descendants(); }
};

int run_job(const protocol::ChildOptions& options) {
  if (options.work.driver.browser.empty()) throw InputError("--browser is required");
  runner::catch_interrupts();
  platform::survive_closed_pipes();
  if (options.supervised) platform::interrupt_when_orphaned();
  const TemporaryFolder folder;
  const Descendants descendants;
  Relay relay(web::encode_order(order_of(options)));
  const http::Server server(relay, "127.0.0.1", 0);
  const std::string address = fmt::format("http://127.0.0.1:{}{}", server.port(), relay.page_path());
  const runner::Ending ending = runner::run_child(launch_command(options.work.driver, address, folder.path()));
  if (relay.is_done()) return exit_status::done;
  if (!relay.has_printed()) {
    const std::string last_words = ending.errors.substr(ending.errors.rfind('\n') + 1);
    const std::string reason =
        "the browser ended before it ran the page" + (last_words.empty() ? "" : ": " + last_words);
    fmt::print("{}", engine::to_line(engine::Missing{options.work.apis.front(), reason}));
  }
  return exit_status::no_context;
}

}  // namespace
}  // namespace glproof::browser

int main(int argc, char** argv) try {
  using namespace glproof;
  return browser::run_job(
      protocol::parse_child_options(argc, argv, "Runs glproof in a browser. Prints one JSON line an event."));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", glproof::printable(error.what()));
  return glproof::exit_status_for(error);
}
