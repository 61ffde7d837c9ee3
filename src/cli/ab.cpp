#include "gate/ab.hpp"

#include <fmt/format.h>

#include <random>
#include <sstream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/gate_options.hpp"
#include "cli/run_options.hpp"
#include "cli/scene_setup.hpp"
#include "gate/known_failures.hpp"
#include "report/store.hpp"
#include "runner/child.hpp"
#include "shader/results.hpp"

namespace glproof::cli {
namespace {

/// What sets a side apart. An empty field takes the value that both share.
struct SideOptions {
  std::vector<std::string> environment;
  std::string program, egl_library, device, shader;
};

struct AbOptions : RunOptions {
  std::map<gate::Side, SideOptions> sides;
  double budget_seconds = 30;
  std::filesystem::path output;
  std::string shader;
  GateOptions gate;
};

/// Runs either side's `glproof bench` or `glproof shader`, numbering the reports from 0000.json in `folder`/base and
/// `folder`/new.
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
    // A compiler's log comes before the last line.
    const std::size_t last = ending.errors.rfind('\n') + 1;
    std::istringstream earlier(ending.errors.substr(0, last));
    for (std::string line; std::getline(earlier, line);)
      fmt::print(stderr, "{}\n", printable(without_trailing_space(line)));
    const std::string message = fmt::format("the {} side failed: {}", name_of(side), ending.errors.substr(last));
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
    words.insert(words.begin(), {side.program.empty() ? runner::sibling_executable("glproof").string() : side.program,
                                 side.shader.empty() ? "bench" : "shader"});
    if (!side.shader.empty()) words.insert(words.end(), {side.shader, "--speed-only", "--name=" + work.scene.name});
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

/// Gives each side a copy of its shader, if there is one. Both go by the new one's name, so that their results pair.
void share_out_shaders(AbOptions& options, const std::filesystem::path& folder) {
  protocol::SceneOptions& scene = options.settings.work.scene;
  const auto has_own = [&](gate::Side side) { return !options.sides.at(side).shader.empty(); };
  if (options.shader.empty() && !has_own(gate::Side::base) && !has_own(gate::Side::candidate)) {
    if (scene.arguments.empty()) return;
    throw InputError(scene.arguments.front() + " applies only to a shader");
  }
  const std::string shared = options.shader.empty() ? "" : copy_of_shader(options.shader, folder);
  scene.name = shader::name_for(has_own(gate::Side::candidate) ? options.sides.at(gate::Side::candidate).shader
                                                               : options.shader);
  for (auto& [side, own] : options.sides) {
    own.shader = own.shader.empty() ? shared : copy_of_shader(own.shader, folder / "shaders" / name_of(side));
    if (own.shader.empty())
      throw InputError(fmt::format("the {0} side has no shader; give --{0}-shader or --shader", name_of(side)));
  }
}

int run_ab(const AbOptions& given) {
  AbOptions options = given;
  if (options.settings.device == "all") throw InputError("--device all: ab runs on one device a side");
  runner::catch_interrupts();
  const TemporaryFolder scratch;
  share_out_shaders(options, scratch.path());
  SideRunner sides(options, options.output.empty() ? scratch.path() : options.output);
  fmt::print(stderr, "Running each side once, then up to {} s a benchmark.\n", options.budget_seconds);
  const gate::Schedule schedule{std::chrono::duration<double>(options.budget_seconds), std::random_device()()};
  return conclude(gate::interleave({std::ref(sides), print_progress}, schedule, options.gate.policy), options.gate);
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
  for (const gate::Side side : {gate::Side::base, gate::Side::candidate})
    add_side_options(command, side, options.sides[side]);
}

}  // namespace glproof::cli
