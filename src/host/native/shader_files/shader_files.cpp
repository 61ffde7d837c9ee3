#include "host/native/shader_files/shader_files.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/image/image.hpp"
#include "host/native/shader_files/npy.hpp"
#include "host/native/system/files.hpp"
#include "shader/model/pack.hpp"
#include "shader/read/read.hpp"

namespace glproof::native {
namespace {

namespace fs = std::filesystem;

class UsersFiles : public shader::Files {
 public:
  explicit UsersFiles(std::vector<fs::path>& touched) : touched_(touched) {}

  bool exists(const std::string& path) override {
    std::error_code absent;
    return fs::is_regular_file(touched_.emplace_back(path), absent);
  }
  std::string text(const std::string& path) override { return read_text(touched_.emplace_back(path)); }
  shader::Pixels image(const std::string& path) override { return load_pixels(touched_.emplace_back(path)); }

 private:
  std::vector<fs::path>& touched_;
};

/// These may be larger than other files that glproof reads. A pipe is never one, since a look would use it up.
bool is_marked(const fs::path& file, std::string_view mark) {
  std::error_code absent;
  return fs::is_regular_file(file, absent) && read_start(file, mark.size()) == mark;
}

std::string read_marked(const fs::path& file) {
  if (fs::file_size(file) > 3 * shader::max_image_bytes)
    throw InputError(
        fmt::format("{}: larger than the limit of {} MiB", file.string(), 3 * shader::max_image_bytes >> 20));
  return read_start(file, fs::file_size(file));
}

}  // namespace

std::map<std::string, std::string> load_shader(scenes::SceneOptions& options, std::vector<fs::path>& files) {
  UsersFiles users(files);
  shader::Reading reading = shader::read_pipeline(options.shader, options, users);
  if (!options.expect.empty()) reading.pipeline.expected = users.image(options.expect);
  options.pipeline = std::make_shared<shader::Pipeline>(std::move(reading.pipeline));
  return reading.unmatched;
}

void load_any_shader(scenes::SceneOptions& options) {
  std::vector<fs::path> files;
  if (is_marked(options.shader, shader::pack_mark)) {
    options.pipeline = std::make_shared<shader::Pipeline>(shader::unpack(read_marked(options.shader)));
  } else if (!options.shader.empty()) {
    load_shader(options, files);
  }
}

shader::Pixels load_pixels(const fs::path& file) {
  const std::string bytes = is_marked(file, image::npy_mark) ? read_marked(file) : read_file(file);
  try {
    if (bytes.starts_with(image::npy_mark)) return image::decode_npy(bytes);
    const image::Rgba decoded = image::decode_with_alpha(bytes);
    shader::Pixels pixels(decoded.size, shader::Channel::byte);
    std::memcpy(pixels.data.data(), decoded.texels.data(), pixels.data.size());
    return pixels;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

bool keeps_values(const fs::path& file) { return lower_case(file.extension().string()) == ".npy"; }

void require_savable(const fs::path& file, Size size, bool with_alpha) {
  const std::string kind = lower_case(file.extension().string());
  if (keeps_values(file)) return require_writable(file);
  if (kind != ".png" && kind != ".bmp") throw InputError(file.string() + ": the name must end in .png, .bmp or .npy");
  if (with_alpha && kind != ".png") throw InputError(file.string() + ": --alpha needs a .png or a .npy");
  image::require_savable(file, with_alpha ? Size{size.width * 4 / 3, size.height} : size);
}

void save_pixels(const shader::Pixels& pixels, const fs::path& file, bool with_alpha) {
  if (keeps_values(file)) return write_file(file, image::encode_npy(pixels));
  if (!with_alpha) return image::save(shader::opaque_picture(pixels), file);
  image::Rgba picture(pixels.size, glm::u8vec4());
  std::memcpy(picture.texels.data(), shader::shown_bytes(pixels).data.data(), 4 * pixels.count());
  write_file(file, image::encode_png(picture));
}

std::vector<std::string> save_outcome(const shader::Outcome& outcome, const scenes::SceneOptions& options) {
  const shader::Pipeline& model = *options.pipeline;
  const shader::Pixels& result = outcome.buffers[model.shown];
  std::vector<std::string> lines;
  for (const std::string& warning : warnings_about(model, outcome))
    lines.push_back("glproof: warning: this picture may mean nothing: " + warning);
  if (const auto loss = lost_alpha(model, result); loss && !options.with_alpha && !keeps_values(options.picture))
    lines.push_back("glproof: note: " + *loss + "; the file has no alpha unless you give --alpha");
  save_pixels(result, options.picture, options.with_alpha);
  return lines;
}

}  // namespace glproof::native
