#include <fmt/format.h>

#include "bench/scenes/feedback.hpp"
#include "core/spec/rules.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/gl/errors.hpp"
#include "host/native/image/image.hpp"
#include "host/native/protocol/scene_options.hpp"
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
  scenes::Frame frame{size, options.time};
  if (options.pointer) frame.pointer = {(*options.pointer)[0], (*options.pointer)[1]};
  const gl::Canvas canvas(resources.driver(), size);
  scene->draw_on(canvas, frame);
  return gl::read_bitmap(size);
}

reference::Bitmap shader_picture(scenes::Resources& resources, const scenes::SceneOptions& options, Size size) {
  const auto program = scenes::UserProgram::best(resources.driver(), scenes::users_source(resources, options));
  scenes::require_quick_frames(resources, program, options, size);
  scenes::Feedback feedback(resources, program, options, scenes::main_format(resources, options), size);
  feedback.finish([] { tell(""); });
  return feedback.picture();
}

}  // namespace

void render(scenes::Resources& resources, const scenes::SceneOptions& options) {
  const Size size = options.size.value_or(options.shader.empty() ? Size{1920, 1080} : shader::usual_size);
  require_room(resources, size);
  image::require_savable(options.picture, size);
  const reference::Bitmap picture = (options.shader.empty() ? scene_picture : shader_picture)(resources, options, size);
  tell(protocol::finished_drawing);
  image::save(picture, options.picture);
}

}  // namespace glproof::viewer
