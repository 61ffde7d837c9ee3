#include "analysis/gate/ab.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "cli/ab_shaders.hpp"
#include "cli/ab_sides.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/gate_options.hpp"
#include "cli/run_options.hpp"
#include "core/base/text.hpp"
#include "host/native/child/child.hpp"
#include "host/native/system/files.hpp"

namespace glproof::cli {
namespace {

void print_progress(const gate::PinnedBenchmark& pinned, std::size_t pairs, stats::Trend trend) {
  fmt::print(stderr, "{} {}: {} after {} pairs\n", name_of(pinned.api), printable(pinned.name), name_of(trend), pairs);
}

/// WebGL's results pair only with WebGL's. To name a browser for each side is to ask for them to be compared.
void settle_browsers(AbOptions& options) {
  protocol::Work& work = options.settings.work;
  if (std::ranges::all_of(options.sides, [](const auto& side) { return side.second.browser.empty(); })) return;
  for (const auto& [side, own] : options.sides) {
    if (own.browser.empty() && work.driver.browser.empty())
      throw InputError(fmt::format("the {0} side has no browser; give --{0}-browser or --browser", name_of(side)));
  }
  if (std::ranges::equal(work.apis, native_apis)) work.apis.assign(web_apis.begin(), web_apis.end());
  options.gate.policy.allow_device_change = true;
}

int run_ab(const AbOptions& given) {
  AbOptions options = given;
  if (options.settings.device == "all") throw InputError("--device all: ab runs on one device a side");
  settle_browsers(options);
  Paths inputs = inputs_of(options.settings.work.scene, {options.shader, options.settings.work.driver.egl_library});
  for (const auto& [side, own] : options.sides) inputs.insert(inputs.end(), {own.shader, own.program, own.egl_library});
  runner::catch_interrupts();
  const TemporaryFolder scratch;
  std::ranges::move(share_out_shaders(options, scratch.path()), std::back_inserter(inputs));
  require_safe_outputs(options.gate, inputs);
  SideRunner sides(options, options.output.empty() ? scratch.path() : options.output);
  fmt::print(stderr, "Running each side once, then up to {} s a benchmark.\n", options.budget_seconds);
  const gate::Schedule schedule{std::chrono::duration<double>(options.budget_seconds), std::random_device()()};
  gate::Comparison comparison = gate::interleave({std::ref(sides), print_progress}, schedule, options.gate.policy);
  std::ranges::move(sides.doubts(), std::back_inserter(comparison.doubts));
  compare_pictures(options, scratch.path(), comparison);
  return conclude(comparison, options.gate);
}

void add_side_options(CLI::App& command, gate::Side side, SideOptions& options) {
  const auto add = [&](std::string_view name, auto& value, const std::string& type, const std::string& description) {
    return command.add_option(fmt::format("--{}-{}", name_of(side), name), value, description)
        ->type_name(type)
        ->group(side == gate::Side::base ? "The baseline" : "The candidate");
  };
  add("env", options.environment, "NAME=VALUE", "An environment variable; repeatable")
      ->allow_extra_args(false)
      ->check(name_and_value());
  add("egl-library", options.egl_library, "PATH", "Its EGL library");
  add("browser", options.browser, "NAME|PATH", "Its browser");
  add("browser-flag", options.browser_flags, "FLAG", "A flag for its browser; repeatable")->allow_extra_args(false);
  add("shader", options.shader, "FILE", "Its version of the shader");
  add("device", options.device, "DEVICE", "Its device");
  add("glproof", options.program, "PATH", "Its build of glproof, or a script that runs one");
}

}  // namespace

void add_ab(CLI::App& app) {
  auto [command, options] =
      add_command(app, "ab", "Time two drivers, builds or shaders in turns, and fail if the new one is slower", run_ab);
  options.settings.benchmarks = true;
  add_run_options(command, options);
  command.remove_option(command.get_option("--list"));
  command.add_option("--budget", options.budget_seconds, "The longest to spend on one benchmark")
      ->type_name("SECONDS")
      ->check(CLI::Range(0.0, 86400.0).description(""))
      ->capture_default_str();
  command.add_option("-o,--output", options.output, "Keep the reports, in DIR/base and DIR/new")->type_name("DIR");
  add_gate_options(command, options.gate);
  CLI::App& shader = *command.add_option_group("A shader, in place of the benchmarks");
  shader.add_option("--shader", options.shader, "The same on both sides")->type_name("FILE");
  protocol::add_input_options(shader, options.settings.work.scene);
  protocol::add_frames_option(shader, options.settings.work.scene);
  for (const gate::Side side : {gate::Side::base, gate::Side::candidate})
    add_side_options(command, side, options.sides[side]);
}

}  // namespace glproof::cli
