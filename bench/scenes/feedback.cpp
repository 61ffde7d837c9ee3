#include "bench/scenes/feedback.hpp"

#include <fmt/format.h>

#include "bench/workloads/pass_limit.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/framebuffer.hpp"

namespace glproof::scenes {
namespace {

workloads::PingPong textures_for(Resources& resources, const SceneOptions& options, const spec::Format& format,
                                 Size size) {
  const Filter filter = options.filter.value_or(Filter::linear);
  const Wrap wrap = options.wrap.value_or(Wrap::clamp);
  workloads::PingPong textures(resources, format, size);
  if (filter == Filter::linear) resources.require(format.name, spec::Operation::linear);
  if (wrap != Wrap::clamp) resources.require(format.name, spec::Operation::npot);
  textures.set_sampling(filter, wrap);
  return textures;
}

}  // namespace

Feedback::Feedback(Resources& resources, const UserProgram& program, const SceneOptions& options,
                   const spec::Format& format, Size size)
    : resources_(resources),
      program_(program),
      options_(options),
      format_(format),
      size_(size),
      textures_(textures_for(resources, options, format, size)),
      blitter_(resources.driver()) {
  if (!options.image.empty())
    seed_ =
        gl::make_texture(resources.driver(), resources.host().read_image(options.image), Filter::linear, Wrap::clamp);
  reset();
}

void Feedback::reset() {
  textures_.draw_to_both([&] {
    gl::begin_pass(size_);
    if (!seed_) return;
    seed_->bind();
    blitter_.show();
  });
  frames_ = 0;
}

std::unique_ptr<timing::Replay> Feedback::record() {
  // A leg this short draws to each texture only once, so what the last leg left there would hide a lost frame.
  const bool must_clear = options_.frames <= 2;
  const auto after_restart = [this, must_clear] {
    if (must_clear) reset();
    frames_ = 0;
  };
  return textures_.record([this] { reset(); }, after_restart);
}

void Feedback::step(const Frame& frame) {
  program_.set_uniforms(options_, frame, frames_++);
  textures_.draw(program_.program(), 1);
}

void Feedback::advance(int frames) {
  const auto [x, y] = options_.pointer.value_or(std::array<double, 2>{});
  for (; frames > 0; --frames) step({size_, 1.0 * frames_ / shader::frame_rate, {x, y}, options_.pointer.has_value()});
}

void Feedback::finish(const std::function<void()>& after_each) {
  while (frames_ < options_.frames) {
    advance(1);
    resources_.host().wait_for_gpu();
    after_each();
  }
}

void Feedback::show() const {
  textures_.bind_newest();
  blitter_.show();
}

reference::Bitmap Feedback::picture() const {
  const gl::Canvas canvas(resources_.driver(), size_);
  canvas.begin();
  show();
  return gl::read_bitmap(size_);
}

reference::Image Feedback::values() const {
  resources_.require_memory(3.0 * sizeof(reference::Color) * static_cast<double>(size_.area()));
  textures_.bind_result();
  return gl::read_pixels(size_, workloads::cheapest_read(format_, resources_.driver().capabilities()));
}

const spec::Format& main_format(Resources& resources, const SceneOptions& options) {
  if (!options.texture_format.empty()) return spec::format(options.texture_format);
  for (const char* name : {"rgba32f", "rgba16f"}) {
    try {
      textures_for(resources, options, spec::format(name), {4, 4});
      return spec::format(name);
    } catch (const gl::Unsupported&) {
      continue;
    } catch (const gl::Unavailable&) {
      continue;
    }
  }
  return spec::format("rgba8");
}

double require_quick_frames(Resources& resources, const UserProgram& program, const SceneOptions& options, Size size) {
  const spec::Format& format = main_format(resources, options);
  return workloads::require_short_passes(
      {size, workloads::longest_pass(resources.driver()), shader::first_side}, [&](Size part) {
        Feedback trial(resources, program, options, format, part);
        return workloads::quickest_pass(resources.host(), [&](int frames) { trial.advance(frames); });
      });
}

void expect_users_picture(const Resources& resources, const reference::Bitmap& picture, const SceneOptions& options) {
  const reference::Bitmap& expected = resources.host().read_image(options.expect);
  const auto at = [&](glm::dvec2 pixel) {
    return exactly(
        sample(expected, pixel / glm::dvec2(picture.size.width, picture.size.height), Filter::nearest, Wrap::clamp));
  };
  expect_picture(resources, picture, {at, 0, (options.tolerance + 0.5) / 255}, fmt::format("frame {}", options.frames));
}

}  // namespace glproof::scenes
