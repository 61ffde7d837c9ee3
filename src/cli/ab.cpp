#include "gate/ab.hpp"

#include <fmt/format.h>

#include <random>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/gate_options.hpp"
#include "cli/run_options.hpp"
#include "gate/known_failures.hpp"
#include "report/store.hpp"
#include "runner/child.hpp"

namespace glproof::cli {
namespace {

/// What sets a side apart. An empty field takes the value that both share.
struct SideOptions {
  std::vector<std::string> environment;
  std::string program, egl_library, device;
};

struct AbOptions : RunOptions {
  std::map<gate::Side, SideOptions> sides;
  double budget_seconds = 30;
  std::filesystem::path output;
  GateOptions gate;
};

struct Interrupted : std::exception {};

/// Runs either side's `glproof bench`, numbering the reports from 0000.json in `folder`/base and `folder`/new.
class SideRunner {
 public:
  SideRunner(const AbOptions& options, std::filesystem::path folder) : options_(options), folder_(std::move(folder)) {
    if (exists(folder_ / "base") || exists(folder_ / "new")) {
      throw InputError(folder_.string() + ": already holds the runs of an earlier comparison; name a new folder");
    }
  }

  report::Report operator()(gate::Side side, const std::optional<gate::Contest>& contest) {
    const std::filesystem::path file = folder_ / name_of(side) / fmt::format("{:04}.json", counts_[side]++);
    const runner::Ending ending = runner::run_child(command_for(options_.sides.at(side), contest, file));
    if (ending.is_clean()) return report::load(file);
    if (ending.cause == runner::Ending::Cause::interrupted) throw Interrupted();
    const std::string message = fmt::format("the {} side failed: {}", name_of(side), ending.errors);
    if (ending.cause == runner::Ending::Cause::exited && ending.code == exit_status::no_context)
      throw NoContext(message);
    throw InputError(message);
  }

 private:
  [[nodiscard]] runner::Command command_for(const SideOptions& side, const std::optional<gate::Contest>& contest,
                                            const std::filesystem::path& file) const {
    const runner::Settings& settings = options_.settings;
    protocol::Work work = settings.work;
    if (!side.egl_library.empty()) work.driver.egl_library = side.egl_library;
    if (contest) {
      work.apis = {contest->api};
      work.filters = {gate::pattern_for(contest->name)};
      work.pins = contest->settings;
    }
    std::vector<std::string> words = protocol::to_arguments(work);
    words.insert(words.begin(),
                 {side.program.empty() ? runner::sibling_executable("glproof").string() : side.program, "bench"});
    const auto add = [&](std::string_view flag, const std::string& value) {
      if (!value.empty()) words.push_back(fmt::format("{}={}", flag, value));
    };
    add("--output", file.string());
    add("--device", side.device.empty() ? settings.device : side.device);
    add("--timeout", fmt::to_string(settings.timeout_seconds));
    add("--commit", options_.commit);
    for (const auto& [key, value] : options_.labels) add("--label", fmt::format("{}={}", key, value));
    return {words, side.environment};
  }

  const AbOptions& options_;
  std::filesystem::path folder_;
  std::map<gate::Side, int> counts_;
};

void print_progress(const gate::Contest& contest, std::size_t pairs, stats::Trend trend) {
  fmt::print(stderr, "{} {}: {} after {} pairs\n", name_of(contest.api), printable(contest.name), name_of(trend),
             pairs);
}

int run_ab(const AbOptions& options) try {
  if (options.settings.device == "all") throw InputError("--device all: ab runs on one device a side");
  runner::catch_interrupts();
  const TemporaryFolder scratch;
  SideRunner sides(options, options.output.empty() ? scratch.path() : options.output);
  fmt::print(stderr, "Running each side once, then up to {} s a benchmark.\n", options.budget_seconds);
  const gate::Schedule schedule{std::chrono::duration<double>(options.budget_seconds), std::random_device()()};
  return conclude(gate::interleave({std::ref(sides), print_progress}, schedule, options.gate.policy), options.gate);
} catch (const Interrupted&) {
  return exit_status::interrupted;
}

void add_side_options(CLI::App& command, gate::Side side, SideOptions& options) {
  const auto add = [&](std::string_view name, auto& value, const std::string& type, const std::string& description) {
    return command.add_option(fmt::format("--{}-{}", name_of(side), name), value, description)
        ->type_name(type)
        ->group(side == gate::Side::base ? "The baseline" : "The candidate");
  };
  add("env", options.environment, "NAME=VALUE", "An environment variable; repeatable")
      ->allow_extra_args(false)
      ->check([](const std::string& text) {
        return text.find('=') == std::string::npos || text.starts_with('=') ? "expected NAME=VALUE" : "";
      });
  add("egl-library", options.egl_library, "PATH", "Its EGL library");
  add("device", options.device, "DEVICE", "Its device");
  add("glproof", options.program, "PATH", "Its build of glproof, or a script that runs one");
}

}  // namespace

void add_ab(CLI::App& app) {
  auto [command, options] =
      add_command(app, "ab", "Time two drivers or builds in turns, and fail if the new one is slower", run_ab);
  options.settings.benchmarks = true;
  add_run_options(command, options);
  command.remove_option(command.get_option("--list"));
  command.add_option("--budget", options.budget_seconds, "The longest to spend on one benchmark")
      ->type_name("SECONDS")
      ->check(CLI::Range(0.0, 86400.0).description(""))
      ->capture_default_str();
  command.add_option("-o,--output", options.output, "Keep the reports, in DIR/base and DIR/new")->type_name("DIR");
  add_gate_options(command, options.gate);
  for (const gate::Side side : {gate::Side::base, gate::Side::candidate})
    add_side_options(command, side, options.sides[side]);
}

}  // namespace glproof::cli
