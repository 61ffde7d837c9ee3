#include "live_shader.hpp"

#include <algorithm>

#include "bench/workloads/render_texture.hpp"
#include "core/base/text.hpp"
#include "engine/gl/rejected.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "modes.hpp"

namespace glproof::viewer {
namespace {

constexpr std::string_view show_buffer = R"(
uniform SAMPLER image;
VARYING vec2 uv;
void main() { fragment = vec4(TEXTURE(image, uv).rgb, 1) / vec4(vec3(WHITE), 1); })";

}  // namespace

LiveShader::Running::Running(scenes::Resources& resources, scenes::SceneOptions read, Size size)
    : options(std::move(read)),
      setting(resources, options),
      seconds_a_frame(pipeline::require_quick_frames(setting, size)),
      run(setting, setting.programs(), setting.own_formats(size), size) {}

LiveShader::LiveShader(scenes::Resources& resources, const scenes::SceneOptions& options, Size size)
    : resources_(resources), options_(options), size_(size) {
  adopt(size);
}

std::vector<std::filesystem::file_time_type> LiveShader::saving_times() const {
  std::vector<std::filesystem::file_time_type> times;
  std::error_code absent;
  for (const std::filesystem::path& file : files_) times.push_back(std::filesystem::last_write_time(file, absent));
  return times;
}

void LiveShader::adopt(Size size) {
  // The times are taken before the files are read where they can be, so that no edit is missed.
  const std::vector<std::filesystem::path> known = files_;
  saved_ = saving_times();
  files_.clear();
  const auto watch_new_files = [&] {
    if (files_ != known) saved_ = saving_times();
  };
  try {
    native::load_shader(options_, files_);
  } catch (...) {
    watch_new_files();
    throw;
  }
  watch_new_files();
  running_ = std::make_unique<Running>(resources_, options_, size);
  tick_ = -1;
}

void LiveShader::adopt_any_change(Size size) {
  since_looking_.restart();
  std::error_code absent;
  if (!std::filesystem::exists(options_.shader, absent))
    return;  // An editor may remove it before it writes the new one.
  const bool is_edited = saving_times() != saved_;
  if (std::exchange(size_, size) == size && !is_edited) return;
  try {
    adopt(size);
    trouble_.clear();
    if (is_edited) tell("Reloaded " + printable(options_.shader));
  } catch (const gl::Rejected& rejection) {
    trouble_ = start_of(rejection.what(), 400);
    tell_log(rejection.log, options_);
  } catch (const std::runtime_error& error) {
    trouble_ = start_of(error.what(), 400);
    tell(printable(trouble_));
  }
}

void LiveShader::prepare(const scenes::Frame& frame) {
  if (since_looking_.seconds() > 0.2) adopt_any_change(frame.size);
  const auto tick = static_cast<std::int64_t>(frame.time * shader::frame_rate);
  if (tick < tick_) running_->run.reset();
  const auto most_steps = static_cast<std::int64_t>(std::clamp(0.25 / running_->seconds_a_frame, 1.0, 8.0));
  const auto steps = tick < tick_ || tick_ < 0 ? 1 : std::min(tick - tick_, most_steps);
  tick_ = tick;
  for (int step = 0; step < steps; ++step) running_->run.step({0, frame.time, frame.pointer, frame.is_pressed});
}

void LiveShader::draw(const scenes::Frame& /*frame*/) {
  pipeline::Buffer& shown = running_->run.shown();
  const std::string prefix = workloads::type_prefix(shown.format());
  resources_.fragment_program(show_buffer,
                              {{{"SAMPLER", prefix + "sampler2D"}, {"WHITE", prefix.empty() ? "1" : "255"}}});
  shown.bind_newest(Filter::nearest, Wrap::clamp);
  resources_.quad().draw();
}

}  // namespace glproof::viewer
