#include "live_shader.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/system/files.hpp"
#include "modes.hpp"

namespace glproof::viewer {

LiveShader::LiveShader(scenes::Resources& resources, const scenes::SceneOptions& options, Size size)
    : resources_(resources), options_(options), text_(read_text(options.shader)), size_(size) {
  adopt(size);
}

void LiveShader::adopt(Size size) {
  auto program =
      std::make_unique<scenes::UserProgram>(scenes::UserProgram::best(resources_.driver(), {text_, options_.shader}));
  const double seconds = scenes::require_quick_frames(resources_, *program, options_, size);
  feedback_ = std::make_unique<scenes::Feedback>(resources_, *program, options_,
                                                 scenes::main_format(resources_, options_), size);
  program_ = std::move(program);
  drawn_size_ = size;
  most_steps_ = static_cast<int>(std::clamp(0.25 / seconds, 1.0, 8.0));
  tick_ = -1;
}

void LiveShader::adopt_any_change(Size size) {
  since_reading_.restart();
  std::string text;
  try {
    text = read_text(options_.shader);
  } catch (const InputError&) {
    return;  // An editor may remove the file before it writes the new one.
  }
  const bool is_edited = std::exchange(text_, text) != text;
  if (std::exchange(size_, size) == size && !is_edited) return;
  try {
    adopt(size);
    trouble_.clear();
    if (is_edited) tell("Reloaded " + printable(options_.shader));
  } catch (const std::runtime_error& error) {
    trouble_ = std::string(error.what()).substr(0, 400);
    if (!shader::is_rejection(trouble_)) return tell(printable(trouble_));
    tell_rejection(error.what(), options_);
  }
}

void LiveShader::prepare(const scenes::Frame& frame) {
  if (since_reading_.seconds() > 0.2) adopt_any_change(frame.size);
  const auto tick = static_cast<std::int64_t>(frame.time * shader::frame_rate);
  if (tick < tick_) feedback_->reset();
  const auto steps = tick < tick_ || tick_ < 0 ? 1 : std::min<std::int64_t>(tick - tick_, most_steps_);
  tick_ = tick;
  for (int step = 0; step < steps; ++step) feedback_->step({drawn_size_, frame.time, frame.pointer, frame.is_pressed});
}

void LiveShader::draw(const scenes::Frame& /*frame*/) { feedback_->show(); }

}  // namespace glproof::viewer
