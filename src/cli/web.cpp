#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/fleet/survey.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/scene_setup.hpp"
#include "core/base/text.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/platform.hpp"
#include "host/native/web_page/answers.hpp"
#include "host/native/web_page/web_page.hpp"
#include "host/web/order/order.hpp"
#include "shader/results.hpp"

namespace glproof::cli {
namespace {

struct WebOptions {
  std::filesystem::path output, needs;
  protocol::SceneOptions scene;
};

/// A mistake in them must show now, and not on someone else's phone.
std::string checked_needs(const std::filesystem::path& file) try {
  std::string text = read_text(file);
  const query::Requirements requirements = query::parse_requirements(text, "");
  if (!requirements.apis.empty() && std::ranges::none_of(requirements.apis, is_web))
    throw InputError("it allows no API that a browser has; add webgl1 or webgl2");
  query::coverage_of(requirements, {});
  return text;
} catch (const InputError& error) {
  const std::string cause = error.what();
  throw InputError(cause.starts_with(file.string()) ? cause : fmt::format("{}: {}", file.string(), cause));
}

int write_runner(const WebOptions& options) {
  nlohmann::json settings = nlohmann::json::object();
  Paths inputs;
  if (!options.scene.shader.empty()) {
    web::Order order{.scene = options.scene};
    order.scene.name = shader::name_for(order.scene.shader);
    const ShaderFiles files = read_shader(order.scene);
    require_matched(files);
    print_notes(order.scene);
    inputs = files.paths;
    try {
      web_page::add_answers(order, [] {});
    } catch (const InputError& error) {
      print_note(
          fmt::format("the page will call the shader unverified, since the CPU cannot run it: {}", error.what()));
    }
    settings["order"] = web::encode_order(order);
    settings["id"] = fmt::format("{:02x}", fmt::join(platform::sha256(settings.dump()), ""));
  } else if (!options.scene.arguments.empty()) {
    throw InputError(options.scene.arguments.front() + " applies only to --shader");
  }
  inputs.push_back(options.needs);
  require_safe_output(options.output, inputs);
  if (!options.needs.empty()) settings["needs"] = checked_needs(options.needs);
  write_file(options.output, web_page::text(settings));
  print_now(printable(options.output.string()) + '\n');
  return exit_status::done;
}

}  // namespace

void add_web(CLI::App& app) {
  auto [command, options] =
      add_command(app, "web", "Write a page that tests WebGL on whatever device opens it", write_runner);
  command.add_option("-o,--output", options.output, "The HTML file to write")->required()->type_name("FILE");
  command.add_option("--needs", options.needs, "An application's requirements, for the page to answer first")
      ->type_name("FILE");
  CLI::App& shader = *command.add_option_group("A shader, to try on the device as well");
  shader.add_option("--shader", options.scene.shader, "Any file that `glproof shader` takes")->type_name("FILE");
  for (auto* add : {protocol::add_input_options, protocol::add_frames_option, protocol::add_pointer_option,
                    protocol::add_expect_options})
    add(shader, options.scene);
}

}  // namespace glproof::cli
