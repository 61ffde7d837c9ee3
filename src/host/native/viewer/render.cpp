#include <fmt/format.h>

#include "bench/pipeline/run.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/gl/errors.hpp"
#include "host/native/image/image.hpp"
#include "host/native/protocol/scene_options.hpp"
#include "host/native/shader_files/shader_files.hpp"
#include "modes.hpp"
#include "shader/results.hpp"

namespace glproof::viewer {
namespace {

void require_room(const scenes::Resources& resources, Size size) {
  const double limit = gl::largest_target(resources.driver());
  if (resources.driver().has(spec::rules::fbo) && std::max(size.width, size.height) > limit) {
    throw gl::Unavailable(fmt::format("{} is too large for this device's limit of {} a side", size_text(size), limit));
  }
  resources.require_memory(10 * static_cast<double>(size.area()));  // The target, the picture, and its file.
}

reference::Bitmap scene_picture(scenes::Resources& resources, const scenes::SceneOptions& options, Size size) {
  const auto scene = scenes::make_scene(options.name, resources, options);
  scenes::Frame frame{size, options.time.value_or(1.5)};
  if (options.pointer) frame.pointer = {(*options.pointer)[0], (*options.pointer)[1]};
  const gl::Canvas canvas(resources.driver(), size);
  scene->draw_on(canvas, frame);
  return gl::read_bitmap(size);
}

void render_shader(scenes::Resources& resources, const scenes::SceneOptions& options) {
  const shader::Pipeline& model = *options.pipeline;
  const Size size = options.size.value_or(shader::usual_size);
  require_room(resources, size);
  native::require_savable(options.picture, size_of(model.buffers[model.shown], size), options.with_alpha);
  pipeline::Setting setting(resources, options);
  pipeline::require_quick_frames(setting, size);
  pipeline::Run run(setting, setting.programs(), setting.own_formats(size), size);
  run.skip_what_is_forgotten();
  const shader::Outcome outcome = run.outcome(pipeline::Run::Keep::result, [] { tell(""); });
  tell(protocol::finished_drawing);
  for (const std::string& remark : native::save_outcome(outcome, options)) tell(remark);
}

}  // namespace

void render(scenes::Resources& resources, const scenes::SceneOptions& options) {
  if (options.pipeline) return render_shader(resources, options);
  const Size size = options.size.value_or(Size{1920, 1080});
  require_room(resources, size);
  image::require_savable(options.picture, size);
  const reference::Bitmap picture = scene_picture(resources, options, size);
  tell(protocol::finished_drawing);
  image::save(picture, options.picture);
}

}  // namespace glproof::viewer
