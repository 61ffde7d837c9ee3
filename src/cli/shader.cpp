#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/report_file.hpp"
#include "cli/run_options.hpp"
#include "cli/scene_setup.hpp"
#include "cli/shader_summary.hpp"
#include "cli/summary.hpp"
#include "core/base/text.hpp"
#include "host/native/image/image.hpp"
#include "host/native/runner/child.hpp"
#include "host/native/runner/run.hpp"
#include "shader/results.hpp"
#include "shader/source.hpp"

namespace glproof::cli {
namespace {

struct ShaderOptions : RunOptions {
  std::filesystem::path file, output;
  std::string name;
  bool speed_only = false;
};

/// Throws, after printing the compiler's log, if a compiler is why none of the results ran.
template <class Result>
void require_compiled(const report::Report& report, report::ByName<Result> report::Context::*results,
                      const std::filesystem::path& file) {
  std::string log;
  for (const report::Context& context : report.contexts) {
    for (const auto& [name, result] : context.*results) {
      if (result.status != report::Status::unsupported) return;
      if (log.empty() && shader::is_rejection(result.detail)) log = result.detail;
    }
  }
  if (log.empty()) return;
  for (const std::string& line : shader::rejection_lines(log, file.string())) fmt::print(stderr, "{}\n", line);
  throw InputError(file.string() + ": it does not compile");
}

/// Runs the main check alone, and says whether to go on. A shader that hangs would do so in every later result too.
bool survives_a_trial(runner::Settings settings, const runner::Device& device, report::Report& report) {
  const std::string name = shader::main_check(settings.work.scene.name);
  settings.work.filters = {name};
  runner::run_checks(settings, device, report);
  return !report.partial && std::ranges::none_of(report.contexts, [&](const report::Context& context) {
    const report::Status status = context.checks.at(name).status;
    return status == report::Status::timeout || status == report::Status::crash;
  });
}

int try_shader(const ShaderOptions& options) {
  runner::Settings settings = options.settings;
  protocol::Work& work = settings.work;
  const TemporaryFolder scratch;
  runner::catch_interrupts();
  work.scene.shader = copy_of_shader(options.file, scratch.path());
  work.scene.name =
      shader::name_for(options.name.empty() ? options.file : std::filesystem::path(options.name + ".frag"));
  check_inputs(work.scene);
  if (!work.scene.image.empty()) image::load(work.scene.image);  // So that a bad one is refused before any work.
  std::optional<ReportFile> output;
  if (!options.output.empty()) {
    output.emplace(options.output, ReportFile::Name::users,
                   inputs_of(work.scene, {options.file, work.driver.egl_library}));
  }
  if (work.apis.size() > 1) std::erase(work.apis, Api::gles1);
  // So that a comparison does not miss the results of other runs in this one.
  if (work.filters.empty())
    work.filters = {shader::main_check(work.scene.name), shader::main_check(work.scene.name) + "/*"};
  settings.checks = !options.speed_only;

  const runner::Device device = runner::find_one_device(settings);
  require_selection(settings, {device});
  report::Report report = begin_report(options, settings, device);
  print_now(device_summary(report));
  ReportFile* const file = output ? &*output : nullptr;
  bool goes_on = true;
  if (settings.checks) keeping_results(report, file, [&] { goes_on = survives_a_trial(settings, device, report); });
  require_compiled(report, &report::Context::checks, options.file);
  if (goes_on) keeping_results(report, file, [&] { runner::run_checks(settings, device, report); });
  print_now(shader_summary(report, work.scene.name, options.file.string()));
  if (goes_on) {
    keeping_results(report, file, [&] { runner::run_benchmarks(settings, device, report); });
    if (options.speed_only) require_compiled(report, &report::Context::benchmarks, options.file);
    print_now(benchmark_summary(report));
  } else {
    print_now("Nothing more was tried. If it is only slow, lower --frames or --size, or raise --timeout.\n");
  }
  if (output) output->finish(report);
  return runner::is_interrupted() ? exit_status::interrupted : exit_status::done;
}

}  // namespace

void add_shader(CLI::App& app) {
  auto [command, options] =
      add_command(app, "shader", "Try a fragment shader: versions, formats, drift and speed", try_shader);
  protocol::SceneOptions& scene = options.settings.work.scene;
  options.settings.benchmarks = true;
  command.add_option("FILE", options.file, "Plain GLSL, or Shadertoy's mainImage")->required();
  command.add_option("-o,--output", options.output, "The report to write (default: only print)")->type_name("FILE");
  command.add_option("--name", options.name, "What its results are called (default: after the file)");
  command.add_flag("--speed-only", options.speed_only, "Leave out the checks");
  protocol::add_input_options(command, scene);
  protocol::add_frames_option(command, scene);
  protocol::add_expect_options(command, scene);
  add_run_options(command, options);
  for (const char* flag : {"--list", "--pin"}) command.remove_option(command.get_option(flag));
}

}  // namespace glproof::cli
