#include "host/web/module/web_host.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <emscripten/emscripten.h>
#include <glad/gl.h>
#include <stb/stb_image_write.h>

#include <array>
#include <boost/beast/core/detail/base64.hpp>

#include "core/base/error.hpp"
#include "core/base/median.hpp"
#include "engine/run/event_lines.hpp"

namespace glproof::web {
namespace {

GLuint integer_of(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

/// Reads a pixel of the bound framebuffer, in the form that it prefers, if it has one to read.
void read_any_pixel() {
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) return;
  if (integer_of(GL_RED_BITS) == 0 || integer_of(GL_SAMPLES) > 1) return;
  std::array<GLfloat, 4> pixel{};
  glReadPixels(0, 0, 1, 1, integer_of(GL_IMPLEMENTATION_COLOR_READ_FORMAT),
               integer_of(GL_IMPLEMENTATION_COLOR_READ_TYPE), pixel.data());
}

}  // namespace

// Chromium's finish() returns at once. Reading what the last pass wrote waits in every browser.
void WebHost::wait_for_gpu() {
  if (order_.api == Api::webgl1) return read_any_pixel();
  const GLuint source = integer_of(GL_READ_FRAMEBUFFER_BINDING), buffer = integer_of(GL_PIXEL_PACK_BUFFER_BINDING);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, integer_of(GL_DRAW_FRAMEBUFFER_BINDING));
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  if (integer_of(GL_READ_BUFFER) != GL_NONE) read_any_pixel();
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
}

double WebHost::now() { return emscripten_get_now() * 1e-3; }

// Browsers coarsen the clock on purpose, each by its own amount.
double WebHost::clock_tick() {
  constexpr std::size_t tries = 9;
  if (clock_tick_ > 0) return clock_tick_;
  std::vector<double> steps;
  for (double last = now(); steps.size() < tries;) {
    const double time = now();
    if (time > last) steps.push_back(time - std::exchange(last, time));
  }
  return clock_tick_ = stats::median(steps);
}

// A phone ends a tab that takes much more.
double WebHost::memory_budget() { return 256 << 20; }

void WebHost::emit(const engine::Event& event) {
  constexpr double seconds_between_signs_of_life = 0.5;
  if (std::holds_alternative<engine::Alive>(event) && now() - last_event_ < seconds_between_signs_of_life) return;
  last_event_ = now();
  emit_(engine::to_line(event));
}

void WebHost::share_out(int count, const std::function<void(int)>& job) {
  for (int i = 0; i < count; ++i) job(i);
}

std::string WebHost::read_text(const std::string& name) { return order_.texts.at(name); }

const reference::Bitmap& WebHost::read_image(const std::string& name) {
  throw InputError(name + ": a browser cannot read files");
}

std::optional<shader::Answer> WebHost::answer(const shader::Pipeline& /*pipeline*/, const shader::Question& question) {
  const auto found = order_.answers.find(question.formats);
  return question.draw || found == order_.answers.end() ? std::nullopt : std::optional(found->second);
}

std::string WebHost::png_in_base64(const reference::Bitmap& picture) {
  namespace base64 = boost::beast::detail::base64;
  std::string text;
  const auto encode = [](void* destination, void* png, int size) {
    auto& encoded = *static_cast<std::string*>(destination);
    encoded.resize(base64::encoded_size(size));
    base64::encode(encoded.data(), png, size);
  };
  stbi_flip_vertically_on_write(1);
  stbi_write_png_to_func(encode, &text, picture.size.width, picture.size.height, sizeof picture.texels[0],
                         picture.texels.data(), 0);
  return text;
}

}  // namespace glproof::web
