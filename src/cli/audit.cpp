#include "shader/audit/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bench/pipeline/clock.hpp"
#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/on_cpu.hpp"
#include "cli/scene_setup.hpp"
#include "core/base/text.hpp"
#include "host/native/cpu/cpu.hpp"
#include "host/native/image/image.hpp"
#include "shader/audit/experiments.hpp"

namespace glproof::cli {
namespace {

struct AuditOptions {
  protocol::SceneOptions scene;
  std::filesystem::path picture;
  OutputFormat format = OutputFormat::text;
};

/// Never 0% or 100% for what is only near that.
std::string rough_percent(double share) {
  if (share > 0 && share < 0.001) return "under 0.1%";
  return fmt::format("{:.{}f}%", 100 * (share < 1 ? std::min(share, 0.999) : 1),
                     share < 0.1 || (share > 0.99 && share < 1) ? 1 : 0);
}

std::size_t hazards_in(const shader::Audit& audit) {
  return std::ranges::count(audit.findings, shader::Severity::hazard, &shader::Finding::severity);
}

std::string audit_as_text(const shader::Audit& audit, const protocol::SceneOptions& scene, Size size) {
  std::string text;
  for (const shader::Finding& each : audit.findings) {
    text += fmt::format("{}:{}: {}: {}; {} of the pixels can change [{}{}]\n",
                        printable(scene.pipeline->files[each.place.file].path), each.place.line, name_of(each.severity),
                        printable(each.message), rough_percent(shader::share_of(each.pixels)), name_of(each.kind),
                        each.is_accepted ? ", accepted" : "");
    if (!each.is_accepted) text += fmt::format("    {}\n", printable(each.remedy));
  }
  return text + fmt::format("{} and {} in frame {} at {}. {} of the pixels are stable.\n",
                            counted(hazards_in(audit), "hazard"),
                            counted(audit.findings.size() - hazards_in(audit), "note"), scene.frames, size_text(size),
                            rough_percent(audit.stable_share));
}

std::string audit_as_json(const shader::Audit& audit, const protocol::SceneOptions& scene, Size size) {
  nlohmann::ordered_json findings = nlohmann::ordered_json::array();
  for (const shader::Finding& each : audit.findings) {
    findings.push_back({{"kind", name_of(each.kind)},
                        {"severity", name_of(each.severity)},
                        {"file", scene.pipeline->files[each.place.file].path},
                        {"line", each.place.line},
                        {"share", shader::share_of(each.pixels)},
                        {"message", each.message},
                        {"remedy", each.remedy},
                        {"accepted", each.is_accepted}});
  }
  const nlohmann::ordered_json all{{"size", size_text(size)},
                                   {"frames", scene.frames},
                                   {"stable_share", audit.stable_share},
                                   {"findings", findings}};
  return all.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

int run_audit(const AuditOptions& options) {
  protocol::SceneOptions scene = options.scene;
  const ShaderFiles files = read_shader(scene);
  require_matched(files);
  print_notes(scene);
  lead_up_to_time(scene);
  if (!options.picture.empty()) {
    require_safe_output(options.picture, files.paths);
    image::require_savable(options.picture, {1, 1});
  }

  const shader::Pipeline& pipeline = *scene.pipeline;
  const shader::Clock clock = pipeline::clock_of(scene);
  Size size;
  const shader::Audit audit = naming_file(scene, [&] {
    const std::vector<shader::CompiledPass> compiled = compile_passes(pipeline, native::glslang());
    size =
        scene.size ? *scene.size : size_to_audit(pipeline, compiled, clock, shader::usual_size, native::on_every_core);
    return shader::audit({pipeline, compiled, reference_formats(pipeline), size, native::on_every_core}, clock);
  });
  for (const std::string& warning : warnings_about(pipeline, audit.outcome))
    fmt::print(stderr, "glproof: warning: this audit may mean nothing: {}\n", printable(warning));
  if (!options.picture.empty()) image::save(picture_of(audit, pipeline), options.picture);
  fmt::print("{}", (options.format == OutputFormat::json ? audit_as_json : audit_as_text)(audit, scene, size));
  return hazards_in(audit) > 0 ? exit_status::gate_failed : exit_status::done;
}

}  // namespace

void add_audit(CLI::App& app) {
  auto [command, options] =
      add_command(app, "audit", "Find the lines that make a shader differ between GPUs, with no driver", run_audit);
  command.add_option("FILE", options.scene.shader, "Any shader or pipeline that `glproof shader` takes")->required();
  command.add_option("-o,--output", options.picture, "A .png or .bmp to write, with the affected pixels marked")
      ->type_name("FILE");
  add_choice(command, "--format", options.format, "How to print the findings");
  protocol::add_input_options(command, options.scene);
  protocol::add_frames_option(command, options.scene);
  protocol::add_time_option(command, options.scene);
  protocol::add_pointer_option(command, options.scene);
}

}  // namespace glproof::cli
