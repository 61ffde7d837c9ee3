#include "cli/scene_setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "shader/model/uniforms.hpp"

namespace glproof::cli {
namespace {

void settle_size(protocol::SceneOptions& options) {
  const shader::Pipeline& pipeline = *options.pipeline;
  std::optional<Size> size = options.size ? options.size : pipeline.size;
  if (pipeline.expected) {
    const Size expected = pipeline.expected->size;
    const auto fits = [&](Size whole) { return size_of(pipeline.buffers[pipeline.shown], whole) == expected; };
    if (!options.size && !(size && fits(*size))) size = expected;
    if (!size || !fits(*size)) {
      throw InputError(fmt::format("{}: it is {}, which is not the --size, or not what the shader makes of that",
                                   options.expect, size_text(expected)));
    }
  }
  if (size && !options.size) options.arguments.insert(options.arguments.end(), {"--size", size_text(*size)});
  options.size = size;
}

}  // namespace

void check_texture_format(const protocol::SceneOptions& options) {
  std::vector<std::string> names = shader::buffer_formats();
  if (options.shader.empty())
    std::erase_if(names, [](const std::string& name) { return spec::format(name).is_integer(); });
  if (options.texture_format.empty() || std::ranges::count(names, options.texture_format) > 0) return;
  throw InputError(fmt::format("--texture-format {}: not a {}colour format; the nearest is {}", options.texture_format,
                               options.shader.empty() ? "normalized or float " : "",
                               nearest_name(options.texture_format, names)));
}

ShaderFiles read_shader(protocol::SceneOptions& options) {
  check_texture_format(options);
  ShaderFiles files;
  files.unmatched = native::load_shader(options, files.paths);
  settle_size(options);
  return files;
}

void require_matched(const ShaderFiles& files) {
  if (!files.unmatched.empty()) throw InputError(files.unmatched.begin()->second);
}

void lead_up_to_time(protocol::SceneOptions& options) {
  if (!options.time || std::ranges::count(options.arguments, "--frames") > 0) return;
  options.frames = static_cast<int>(std::lround(*options.time * shader::frame_rate)) + 1;
  options.arguments.insert(options.arguments.end(), {"--frames", std::to_string(options.frames)});
}

void print_notes(const protocol::SceneOptions& options) {
  for (const std::string& note : options.pipeline->notes) print_note(note);
}

}  // namespace glproof::cli
