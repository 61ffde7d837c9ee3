#include "host/native/protocol/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/base/glob.hpp"
#include "core/base/text.hpp"
#include "host/native/protocol/choice_option.hpp"

namespace glproof::protocol {

bool Work::selects(const std::string& name) const { return is_selected(filters, name); }

void add_driver_options(CLI::App& command, DriverChoice& driver) {
  add_choice(command, "--backend", driver.backend, "How to get a context; glfw needs a desktop");
  command.add_option("--egl-library", driver.egl_library, "The EGL library that the egl backend loads")
      ->type_name("PATH");
}

void add_browser_options(CLI::App& command, Work& work) {
  const auto set_browser = [&work](const std::string& browser) {
    work.driver.browser = browser;
    work.apis.assign(web_apis.begin(), web_apis.end());
  };
  command.add_option_function<std::string>("--browser", set_browser, "Test WebGL in chromium, firefox or this program")
      ->type_name("NAME|PATH");
  command
      .add_option("--browser-flag", work.driver.browser_flags,
                  "For the browser, as --browser-flag=--use-angle=vulkan; repeatable")
      ->type_name("FLAG")
      ->allow_extra_args(false);
}

void add_api_option(CLI::App& command, Work& work) {
  const auto set_apis = [&work](const std::vector<std::string>& names) {
    work.apis.clear();
    std::ranges::copy_if(all_apis, std::back_inserter(work.apis),
                         [&](Api api) { return std::ranges::count(names, name_of(api)) != 0; });
  };
  command
      .add_option_function<std::vector<std::string>>("--api", set_apis,
                                                     "APIs to use, separated by commas (default: all)")
      ->delimiter(',')
      ->transform(one_of<Api>())
      ->allow_extra_args(false);
}

void add_work_options(CLI::App& command, Work& work) {
  add_browser_options(command, work);
  add_api_option(command, work);
  command.add_option("--filter", work.filters, "Only the results that match; * also crosses /; repeatable")
      ->type_name("GLOB")
      ->allow_extra_args(false);
  command.add_flag("--list", work.list, "Print the names of the results, and run nothing");
  add_driver_options(command, work.driver);
}

void add_benchmark_options(CLI::App& command, Work& work) {
  const auto set_pins = [&work](const std::vector<std::string>& pins) {
    for (const std::string& pin : pins) {
      const std::size_t equals = pin.find('=');
      if (equals == std::string::npos ||
          !CLI::detail::lexical_cast(pin.substr(equals + 1), work.pins[pin.substr(0, equals)])) {
        throw CLI::ValidationError("--pin", "expected NAME=NUMBER, found " + printable(pin));
      }
    }
  };
  command.add_flag("--full", work.full, "Sweep every benchmark, not only the default subset");
  command
      .add_option_function<std::vector<std::string>>("--pin", set_pins,
                                                     "Fix a setting that is otherwise tuned; repeatable")
      ->type_name("NAME=NUMBER")
      ->delimiter(',')
      ->allow_extra_args(false);
}

std::vector<std::string> to_arguments(const Work& work) {
  std::vector<std::string> arguments{fmt::format("--backend={}", name_of(work.driver.backend))};
  if (!work.driver.egl_library.empty()) arguments.push_back("--egl-library=" + work.driver.egl_library);
  if (!work.driver.browser.empty()) arguments.push_back("--browser=" + work.driver.browser);
  for (const std::string& flag : work.driver.browser_flags) arguments.push_back("--browser-flag=" + flag);
  for (const Api api : work.apis) arguments.push_back(fmt::format("--api={}", name_of(api)));
  for (const std::string& filter : work.filters) arguments.insert(arguments.end(), {"--filter", filter});
  for (const auto& [name, value] : work.pins) arguments.push_back(fmt::format("--pin={}={}", name, value));
  for (const std::string& path : work.cases.paths) arguments.push_back("--case=" + path);
  if (work.list) arguments.emplace_back("--list");
  if (work.full) arguments.emplace_back("--full");
  arguments.insert(arguments.end(), work.scene.arguments.begin(), work.scene.arguments.end());
  return arguments;
}

std::vector<std::string> to_arguments(const ChildOptions& options) {
  std::vector<std::string> arguments = to_arguments(options.work);
  const SceneOptions& scene = options.work.scene;
  if (!scene.name.empty()) arguments.push_back("--name=" + scene.name);
  if (!scene.shader.empty()) arguments.push_back("--shader=" + scene.shader);
  if (scene.with_alpha) arguments.emplace_back("--alpha");
  if (options.device) arguments.push_back(fmt::format("--device={}", *options.device));
  if (!options.after.empty()) arguments.push_back("--after=" + options.after);
  if (!options.until.empty()) arguments.push_back("--until=" + options.until);
  if (options.benchmarks && !options.work.driver.browser.empty()) arguments.emplace_back("--benchmarks");
  if (options.follows_crash) arguments.emplace_back("--follows-crash");
  if (options.supervised) arguments.emplace_back("--supervised");
  return arguments;
}

ChildOptions parse_child_options(int argc, char** argv, const std::string& description) {
  ChildOptions options;
  CLI::App app(description);
  add_work_options(app, options.work);
  add_benchmark_options(app, options.work);
  add_case_option(app, options.work.cases);
  SceneOptions& scene = options.work.scene;
  CLI::App& scenes = *app.add_option_group("Scenes and shaders");
  scenes.add_option("--name", scene.name, "The scene, or what to call the shader");
  scenes.add_option("--shader", scene.shader, "A shader of any kind")->type_name("FILE");
  for (auto* add : {add_input_options, add_builtin_options, add_frames_option, add_expect_options, add_picture_options,
                    add_pointer_option})
    add(scenes, scene);
  app.add_option("--device", options.device, "An index from `glproof devices` (default: the first that works)")
      ->check(CLI::NonNegativeNumber);
  app.add_option("--after", options.after, "Resume after this result")->type_name("NAME");
  app.add_option("--until", options.until, "Stop after this result")->type_name("NAME");
  app.add_flag("--benchmarks", options.benchmarks, "In a browser: time, and do not check");
  app.add_flag("--follows-crash", options.follows_crash, "Compile no shader for several checks unasked");
  app.add_flag("--supervised", options.supervised, "End when the parent process does");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    std::exit(app.exit(error) == 0 ? exit_status::done : exit_status::bad_input);
  }
  return options;
}

}  // namespace glproof::protocol
