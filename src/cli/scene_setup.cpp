#include "cli/scene_setup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/spec/format.hpp"
#include "host/native/image/image.hpp"
#include "shader/source.hpp"

namespace glproof::cli {
namespace {

void check_texture_format(const std::string& name) {
  std::vector<std::string> names;
  for (const spec::Format& format : spec::formats()) {
    if (format.is_color() && !format.is_integer() && !format.is_legacy()) names.push_back(format.name);
  }
  if (name.empty() || std::ranges::count(names, name) > 0) return;
  throw InputError(fmt::format("--texture-format {}: not a normalized or float colour format; the nearest is {}", name,
                               nearest_name(name, names)));
}

}  // namespace

void check_inputs(protocol::SceneOptions& options) {
  check_texture_format(options.texture_format);
  if (!options.shader.empty() && uses_mipmaps(options.filter.value_or(Filter::linear))) {
    throw InputError("--texture-filter: a shader's input has no mipmaps; choose nearest or linear");
  }
  if (options.expect.empty()) return;
  const Size size = image::load(options.expect).size;
  if (options.size.value_or(size) != size) {
    throw InputError(fmt::format("{}: it is {}, which is not the --size", options.expect, size_text(size)));
  }
  if (!options.size) options.arguments.insert(options.arguments.end(), {"--size", size_text(size)});
  options.size = size;
}

std::string copy_of_shader(const std::filesystem::path& file, const std::filesystem::path& folder) {
  const std::string text = read_text(file);
  const shader::Source checked(text, file);
  const std::filesystem::path copy = folder / (file == "-" ? "shader" : file.filename());
  write_file(copy, text);
  return copy.string();
}

}  // namespace glproof::cli
