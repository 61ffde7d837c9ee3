// `render` and `view`.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bench/scenes/scene.hpp"
#include "cli/ab_sides.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/on_cpu.hpp"
#include "cli/outputs.hpp"
#include "cli/run_options.hpp"
#include "cli/scene_setup.hpp"
#include "core/base/text.hpp"
#include "host/native/runner/supervisor.hpp"
#include "host/native/system/files.hpp"
#include "shader/results.hpp"

namespace glproof::cli {
namespace {

struct ShowOptions {
  std::string subject;
  runner::Settings settings;
  bool is_reference = false;
};

void choose_subject(const std::string& subject, protocol::SceneOptions& scene) {
  const std::vector<std::string> names = scenes::scene_names();
  scene.name = lower_case(subject);
  if (std::ranges::count(names, scene.name) > 0) return;
  if (subject.find_first_of("./") == std::string::npos && !std::filesystem::exists(subject)) {
    throw InputError(
        fmt::format("{}: no such scene or file; the nearest scene is {}", subject, nearest_name(subject, names)));
  }
  if (std::filesystem::is_other(subject)) throw InputError(subject + ": not a regular file");
  scene.name = shader::name_for(subject);
  scene.shader = subject;
}

/// An option that would change nothing is a mistake.
void check_options_apply(const protocol::SceneOptions& scene) {
  const std::map<std::string, std::vector<std::string>> takers{
      {"--image", {"texture", "lens", "swirl", "gravity", "wave", "a shader"}},
      {"--texture-format", {"life", "a shader"}},
      {"--texture-filter", {"texture", "a shader"}},
      {"--wrap", {"texture", "a shader"}},
      {"--uniform", {"a shader"}},
      {"--texture", {"a shader"}},
      {"--define", {"a shader"}},
      {"--include-dir", {"a shader"}},
      {"--vertex", {"a shader"}},
      {"--buffer", {"a shader"}},
      {"--skip-pass", {"a shader"}},
      {"--frames", {"a shader"}},
      {"--grid", {"life"}},
      {"--fade", {"life"}},
      {"--seed", {"life", "laser", "starfield"}},
      {"--pointer", {"laser", "lens", "swirl", "gravity", "wave", "a shader"}}};
  if (scene.with_alpha && scene.shader.empty()) throw InputError("--alpha applies only to a shader");
  for (std::size_t i = 0; i < scene.arguments.size(); i += 2) {
    const auto found = takers.find(scene.arguments[i]);
    if (found == takers.end() || std::ranges::count(found->second, scene.shader.empty() ? scene.name : "a shader") > 0)
      continue;
    throw InputError(fmt::format("{} applies only to {}", found->first, fmt::join(found->second, ", ")));
  }
}

/// Returns the files that it is made of.
Paths prepare_shader(protocol::SceneOptions& scene) {
  const ShaderFiles files = read_shader(scene);
  if (!is_side_of_ab()) require_matched(files);
  print_notes(scene);
  lead_up_to_time(scene);
  return files.paths;
}

int show(const ShowOptions& options) {
  runner::Settings settings = options.settings;
  protocol::SceneOptions& scene = settings.work.scene;
  choose_subject(options.subject, scene);
  check_options_apply(scene);
  check_texture_format(scene);
  const Paths shader_files = scene.shader.empty() ? Paths() : prepare_shader(scene);
  if (!scene.picture.empty()) require_safe_output(scene.picture, inputs_of(scene, shader_files));
  if (options.is_reference) {
    if (scene.shader.empty()) throw InputError("--reference applies only to a shader");
    render_on_cpu(scene);
    return exit_status::done;
  }
  protocol::ChildOptions child{.work = settings.work, .supervised = true};
  child.device = runner::find_one_device(settings).index;

  runner::Command command{.words = protocol::to_arguments(child)};
  command.words.insert(command.words.begin(), runner::sibling_executable("glproof-viewer").string());
  if (!scene.picture.empty()) command.patience = std::chrono::duration<double>(settings.timeout_seconds);
  const runner::Ending ending = runner::run_child(command, [&](std::string_view line) {
    const std::string text = without_trailing_space(line);
    if (text == protocol::finished_drawing) {
      command.patience.reset();
    } else if (!text.empty()) {
      fmt::print(stderr, "{}\n", printable(text));
    }
  });
  if (ending.is_clean()) return exit_status::done;
  const bool has_reason = ending.cause == runner::Ending::Cause::exited && !ending.errors.empty();
  const std::string reason =
      has_reason ? ending.errors.substr(ending.errors.rfind('\n') + 1) : runner::describe(ending);
  if (has_reason && ending.code == exit_status::no_context) throw NoContext(reason);
  throw InputError(fmt::format("{}: {}", options.subject, reason));
}

std::pair<CLI::App&, ShowOptions&> add_showing_command(CLI::App& app, const char* name, const char* description) {
  auto [command, options] = add_command(app, name, description, show);
  command
      .add_option("SCENE", options.subject,
                  fmt::format("{}, or a shader's file", fmt::join(scenes::scene_names(), ", ")))
      ->required();
  protocol::add_api_option(command, options.settings.work);
  protocol::add_input_options(command, options.settings.work.scene);
  protocol::add_builtin_options(command, options.settings.work.scene);
  return {command, options};
}

}  // namespace

void add_show(CLI::App& app) {
  auto [render, options] =
      add_showing_command(app, "render", "Draw a scene or a shader to a PNG or BMP, with no window");
  runner::Settings& rendering = options.settings;
  render.add_flag("--reference", options.is_reference, "Draw a shader on the CPU, with no driver");
  protocol::add_picture_options(render, rendering.work.scene);
  protocol::add_pointer_option(render, rendering.work.scene);
  render.get_option("--output")->required();
  protocol::add_frames_option(render, rendering.work.scene);
  protocol::add_driver_options(render, rendering.work.driver);
  rendering.timeout_seconds = 120;
  add_device_options(render, rendering, "How long one frame may take");

  auto [view, viewing] = add_showing_command(app, "view", "Show a scene or a shader in a window");
  viewing.settings.work.driver.backend = protocol::Backend::glfw;
}

}  // namespace glproof::cli
