#include "bench/workloads/texture_replay.hpp"

#include <algorithm>
#include <glm/gtc/type_precision.hpp>

#include "bench/workloads/picture.hpp"
#include "bench/workloads/replay_verdicts.hpp"
#include "embedded/compare_textures_glsl.hpp"
#include "engine/gl/canvas.hpp"
#include "engine/gl/errors.hpp"
#include "engine/gl/texture.hpp"

namespace glproof::workloads {
namespace {

/// A pixel or more for each texel, and one for each comparison's mark.
Size tally_size_for(Size texels) {
  const int width = std::max(texels.width, 32);
  return {width, std::max(texels.height, (timing::Replay::least_room + width - 1) / width)};
}

const gl::Program& comparing_program(Resources& resources, const spec::Format& format) {
  const std::string prefix = type_prefix(format);
  return resources.fragment_program(embedded::compare_textures_glsl,
                                    {{{"SAMPLER", prefix + "sampler2D"}, {"TEXEL", prefix + "vec4"}}});
}

}  // namespace

TextureReplay::TextureReplay(Resources& resources, const spec::Format& format, Size size, Leg leg)
    : resources_(resources),
      leg_(std::move(leg)),
      program_(comparing_program(resources, format)),
      tally_size_(tally_size_for(size)),
      tally_(resources, spec::format("rgba8"), tally_size_) {
  glUniform1i(program_.uniform("answer"), 1);
  const auto filled_with = [&](double value) {
    const reference::Image image = reference::generate({1, 1}, [&](int, int) { return reference::Color(value); });
    return gl::make_texture(resources.driver(), format, image);
  };
  clear_tally();
  compare(filled_with(0), filled_with(1));
  expect_difference_seen(read_tally().differs);
  clear_tally();
}

void TextureReplay::next_leg() {
  compare(leg_.state(), leg_.answer.texture);
  leg_.restart();
}

int TextureReplay::room() const {
  return static_cast<int>(std::min<std::int64_t>(tally_size_.area(), 1 << 30)) - comparisons_;
}

void TextureReplay::check() {
  const auto [marks, differs] = read_tally();
  expect_same_legs(comparisons_, marks, differs);
  clear_tally();
}

void TextureReplay::compare(const gl::Texture& state, const gl::Texture& answer) {
  const auto [width, height] = tally_size_;
  const glm::vec2 pixel(comparisons_ % width, comparisons_ / width), pixels(width, height);
  const glm::vec2 low = pixel / pixels, high = (pixel + 1.0F) / pixels;
  ++comparisons_;
  glBindFramebuffer(GL_FRAMEBUFFER, tally_.framebuffer.id());
  glViewport(0, 0, width, height);
  glActiveTexture(GL_TEXTURE1);
  answer.bind();
  glActiveTexture(GL_TEXTURE0);
  state.bind();
  program_.use();
  glUniform4f(program_.uniform("mark"), low.x, low.y, high.x, high.y);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  resources_.quad().draw();
  glDisable(GL_BLEND);
}

void TextureReplay::clear_tally() {
  glBindFramebuffer(GL_FRAMEBUFFER, tally_.framebuffer.id());
  gl::begin_pass(tally_size_);
  comparisons_ = 0;
}

TextureReplay::Findings TextureReplay::read_tally() const {
  const auto [width, height] = tally_size_;
  glBindFramebuffer(GL_FRAMEBUFFER, tally_.framebuffer.id());
  Findings findings;
  std::vector<glm::u8vec4> pixels;
  for (int top = 0; top < height; top += rows_per_band(width)) {
    const int rows = std::min(rows_per_band(width), height - top);
    pixels.assign(rows * width, glm::u8vec4(0));
    glReadPixels(0, top, width, rows, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    gl::throw_on_error("glReadPixels");
    for (const glm::u8vec4& pixel : pixels) {
      findings.differs = findings.differs || pixel.r > 127;
      findings.marks += pixel.g > 127 ? 1 : 0;
    }
  }
  return findings;
}

}  // namespace glproof::workloads
