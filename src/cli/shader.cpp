#include <fmt/format.h>

#include <algorithm>

#include "cli/ab_sides.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/pictures.hpp"
#include "cli/report_file.hpp"
#include "cli/run_options.hpp"
#include "cli/scene_setup.hpp"
#include "cli/shader_summary.hpp"
#include "cli/summary.hpp"
#include "core/base/text.hpp"
#include "host/native/child/child.hpp"
#include "host/native/runner/run.hpp"
#include "host/native/system/files.hpp"
#include "shader/model/log.hpp"
#include "shader/model/pack.hpp"
#include "shader/results.hpp"

namespace glproof::cli {
namespace {

struct ShaderOptions : RunOptions {
  std::filesystem::path file, output, needs, pictures;
  std::string name;
  bool speed_only = false;
};

/// Throws, after printing the compiler's log, if a compiler is why none of the results ran.
template <class Result>
void require_compiled(const report::Report& report, report::ByName<Result> report::Context::*results,
                      const shader::Pipeline& pipeline) {
  std::vector<report::LogLine> log;
  for (const report::Context& context : report.contexts) {
    for (const auto& [name, result] : context.*results) {
      if (result.status != report::Status::unsupported) return;
      if (log.empty()) log = result.log;
    }
  }
  if (log.empty()) return;
  for (const std::string& line : shader::log_text(log, pipeline.files)) fmt::print(stderr, "{}\n", line);
  throw InputError(pipeline.files[0].path + ": it does not compile");
}

/// What the command needs to be given again, to repeat a result.
std::vector<std::string> words_for(const ShaderOptions& options) {
  const std::vector<std::string>& pairs = options.settings.work.scene.arguments;
  std::vector<std::string> words{options.file.string()};
  if (!options.name.empty()) words.push_back("--name=" + options.name);
  for (std::size_t i = 0; i < pairs.size(); i += 2) words.push_back(pairs[i] + '=' + pairs[i + 1]);
  return words;
}

void write_needs(const std::filesystem::path& file, const report::Report& report, const protocol::SceneOptions& scene) {
  const shader::Leeway leeway = leeway_in(report, scene);
  if (leeway.versions.empty()) throw InputError(file.string() + ": not written, since no check of a #version has run");
  write_file(file, requirements_of(*scene.pipeline, scene.name, scene.size.value_or(shader::usual_size), leeway));
  print_now(fmt::format("Wrote {}, for `glproof check`.\n", printable(file.string())));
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
  work.scene.shader = options.file.string();
  work.scene.name = shader::name_for(options.name.empty() ? options.file.string() : options.name + ".frag");
  ShaderFiles files = read_shader(work.scene);
  if (!is_side_of_ab()) require_matched(files);
  print_notes(work.scene);
  const shader::Pipeline& pipeline = *work.scene.pipeline;
  files.paths.emplace_back(work.driver.egl_library);
  std::optional<ReportFile> output;
  if (!options.output.empty()) output.emplace(options.output, ReportFile::Name::users, files.paths);
  if (!options.needs.empty()) require_safe_output(options.needs, files.paths);
  if (!options.needs.empty() &&
      weakly_canonical(absolute(options.needs)) == weakly_canonical(absolute("." / options.output)))
    throw InputError(options.needs.string() + ": the report and the requirements need a file each");
  // Children read it from here: the user's file may be a pipe, or be edited meanwhile.
  work.scene.shader = (scratch.path() / "pipeline").string();
  write_file(work.scene.shader, shader::pack(pipeline));
  if (work.apis.size() > 1) std::erase(work.apis, Api::gles1);
  // So that a comparison does not miss the results of other runs in this one.
  if (work.filters.empty())
    work.filters = {shader::main_check(work.scene.name), shader::main_check(work.scene.name) + "/*"};
  settings.checks = !options.speed_only;

  const runner::Device device = runner::find_one_device(settings);
  require_selection(settings, {device});
  report::Report report = begin_report(options, settings, device);
  if (report.selection) report.selection->shader = words_for(options);
  print_now(device_summary(report));
  ReportFile* const file = output ? &*output : nullptr;
  bool goes_on = true;
  if (settings.checks) keeping_results(report, file, [&] { goes_on = survives_a_trial(settings, device, report); });
  require_compiled(report, &report::Context::checks, pipeline);
  if (goes_on) keeping_results(report, file, [&] { runner::run_checks(settings, device, report); });
  print_now(shader_summary(report, work.scene));
  if (!options.pictures.empty())
    save_pictures(report, shader::main_check(work.scene.name), options.pictures, files.paths);
  if (goes_on) {
    keeping_results(report, file, [&] { runner::run_benchmarks(settings, device, report); });
    if (options.speed_only) require_compiled(report, &report::Context::benchmarks, pipeline);
    print_now(benchmark_summary(report) + pass_summary(report, work.scene));
  } else {
    print_now("Nothing more was tried. If it is only slow, lower --frames or --size, or raise --timeout.\n");
  }
  if (output) output->finish(report);
  if (!options.needs.empty() && !runner::is_interrupted()) write_needs(options.needs, report, work.scene);
  return runner::is_interrupted() ? exit_status::interrupted : exit_status::done;
}

}  // namespace

void add_shader(CLI::App& app) {
  auto [command, options] =
      add_command(app, "shader", "Try a shader or a pipeline: versions, formats, drift and speed", try_shader);
  protocol::SceneOptions& scene = options.settings.work.scene;
  options.settings.benchmarks = true;
  command
      .add_option("FILE", options.file,
                  "GLSL, Shadertoy's mainImage or JSON, ISF, glslViewer's form, or a pipeline file")
      ->required();
  command.add_option("-o,--output", options.output, "The report to write (default: only print)")->type_name("FILE");
  command.add_option("--name", options.name, "What its results are called (default: after the file)");
  CLI::Option* speed_only = command.add_flag("--speed-only", options.speed_only, "Leave out the checks");
  command.add_option("--write-needs", options.needs, "Write its requirements, for `glproof check`")
      ->type_name("FILE")
      ->excludes(speed_only);
  command
      .add_option("--pictures", options.pictures,
                  "A folder for the expected, observed and differing pixels, if it is broken")
      ->type_name("DIR")
      ->excludes(speed_only);
  protocol::add_pointer_option(command, scene);
  protocol::add_input_options(command, scene);
  protocol::add_frames_option(command, scene);
  protocol::add_expect_options(command, scene);
  add_run_options(command, options);
  for (const char* flag : {"--list", "--pin"}) command.remove_option(command.get_option(flag));
}

}  // namespace glproof::cli
