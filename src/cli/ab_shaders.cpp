#include "cli/ab_shaders.hpp"

#include <fmt/format.h>

#include "cli/scene_setup.hpp"
#include "core/base/error.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "host/native/system/files.hpp"
#include "shader/outcome.hpp"

namespace glproof::cli {
namespace {

using gate::Side;

/// Each run reads the file again, which a pipe does not allow.
std::string rereadable(const std::filesystem::path& file, const std::filesystem::path& folder) {
  if (std::filesystem::is_regular_file(file)) return file.string();
  const std::filesystem::path copy = folder / (file == "-" ? "shader" : file.filename());
  write_file(copy, read_file(file));
  return copy.string();
}

std::optional<shader::Pixels> picture_of(const AbOptions& options, Side side, const std::filesystem::path& folder) {
  const SideOptions& candidate = options.sides.at(Side::candidate);
  const protocol::Work& work = options.settings.work;
  const std::filesystem::path file = folder / fmt::format("{}.npy", name_of(side));
  runner::Command command{{runner::sibling_executable("glproof").string(), "render",
                           std::filesystem::absolute(options.sides.at(side).shader).string(), "-o", file.string(),
                           fmt::format("--backend={}", name_of(work.driver.backend))},
                          candidate.environment};
  command.environment.push_back(fmt::format("{}=1", side_of_ab));
  command.words.insert(command.words.end(), work.scene.arguments.begin(), work.scene.arguments.end());
  const auto add = [&](const std::string& flag, const std::string& own, const std::string& shared) {
    if (!own.empty() || !shared.empty()) command.words.insert(command.words.end(), {flag, own.empty() ? shared : own});
  };
  add("--egl-library", candidate.egl_library, work.driver.egl_library);
  add("--device", candidate.device, options.settings.device);
  for (const Api api : work.apis) add("--api", is_native(api) ? std::string(name_of(api)) : "", "");
  const runner::Ending ending = runner::run_child(command);
  if (ending.cause == runner::Ending::Cause::interrupted) throw Interrupted();
  return ending.is_clean() ? std::optional(native::load_pixels(file)) : std::nullopt;
}

}  // namespace

Paths share_out_shaders(AbOptions& options, const std::filesystem::path& folder) {
  protocol::SceneOptions& scene = options.settings.work.scene;
  const auto has_own = [&](Side side) { return !options.sides.at(side).shader.empty(); };
  if (options.shader.empty() && !has_own(Side::base) && !has_own(Side::candidate)) {
    if (scene.arguments.empty()) return {};
    throw InputError(scene.arguments.front() + " applies only to a shader");
  }
  const std::string shared = options.shader.empty() ? "" : rereadable(options.shader, folder);
  scene.name = shader::name_for(has_own(Side::candidate) ? options.sides.at(Side::candidate).shader : options.shader);
  std::map<Side, ShaderFiles> read;
  for (auto& [side, own] : options.sides) {
    own.shader = own.shader.empty() ? shared : rereadable(own.shader, folder / "shaders" / name_of(side));
    if (own.shader.empty())
      throw InputError(fmt::format("the {0} side has no shader; give --{0}-shader or --shader", name_of(side)));
    protocol::SceneOptions alone = scene;
    alone.shader = own.shader;
    read[side] = read_shader(alone);
    if (side == Side::candidate) print_notes(alone);
  }
  // An option need only mean something to one side.
  ShaderFiles& files = read[Side::candidate];
  std::erase_if(files.unmatched, [&](const auto& each) { return !read[Side::base].unmatched.contains(each.first); });
  require_matched(files);
  files.paths.insert(files.paths.end(), read[Side::base].paths.begin(), read[Side::base].paths.end());
  return files.paths;
}

void compare_pictures(const AbOptions& options, const std::filesystem::path& folder, gate::Comparison& comparison) {
  if (options.sides.at(Side::base).shader == options.sides.at(Side::candidate).shader) return;
  const auto before = picture_of(options, Side::base, folder), after = picture_of(options, Side::candidate, folder);
  if (!before || !after || before->size != after->size) {
    comparison.notes.emplace_back("The two shaders' pictures could not be compared. `glproof render` shows each.");
    return;
  }
  const double tolerance = options.settings.work.scene.tolerance;
  const shader::Difference difference = shader::shown_difference(*before, *after, (tolerance + 0.5) / 255);
  if (difference.share == 0) {
    comparison.notes.push_back(fmt::format("The two shaders' pictures agree within {} of 255.", tolerance));
    return;
  }
  comparison.notes.push_back(fmt::format("The picture changed: {:.3g}% of its pixels, by up to {:.0f} of 255.",
                                         100 * difference.share, 255 * difference.largest));
  const shader::Pixels old_look = shown_bytes(*before), new_look = shown_bytes(*after);
  const bool is_black = glm::dvec3(new_look.at(0)) == glm::dvec3(0);
  if (is_constant(new_look, 3) && (is_black || !is_constant(old_look, 3))) {
    comparison.doubts.push_back(fmt::format(
        "The picture changed to {}, so the new shader's speed may mean nothing. Look at it with `glproof render`.",
        is_black ? "black" : "one colour"));
  }
}

}  // namespace glproof::cli
