// Times the fluid example beside the same passes in a loop that is written out by hand, in alternate rounds of one
// process. Both must end with the same picture.
//
//   build/tests/bin/pipeline-baseline --shader examples/shaders/fluid/fluid.json --size WxH --frames FRAMES_A_ROUND
#include <fmt/format.h>

#include <array>

#include "bench/pipeline/run.hpp"
#include "core/base/median.hpp"
#include "engine/gl/bitmaps.hpp"
#include "engine/gl/canvas.hpp"
#include "host/native/session/session.hpp"
#include "host/native/shader_files/shader_files.hpp"

namespace glproof::pipeline {
namespace {

using workloads::RenderTexture;

/// As an application would have it: every uniform but the time is set once, and only what feeds back has two textures.
class BareFluid {
 public:
  BareFluid(workloads::Resources& resources, const shader::Pipeline& model, Size size)
      : resources_(resources), programs_(resources.driver(), model), size_(size) {
    for (int pass = 0; pass < std::ssize(model.passes); ++pass) {
      const gl::Program& program = use(pass);
      glUniform2f(program.uniform("cell"), 1.0F / grid.width, 1.0F / grid.height);
      glUniform1f(program.uniform("seconds"), 0.0167F);
      for (const char* second : {"pressure", "dye"}) glUniform1i(program.uniform(second), 1);
    }
    time_ = use(0).uniform("time");
  }

  void frame() {
    resources_.quad().bind();
    glViewport(0, 0, grid.width, grid.height);
    use(0);
    glUniform1f(time_, static_cast<float>(frames_++ / 60.0));
    velocity_[0].texture.bind();
    step(velocity_);
    use(1);
    velocity_[0].texture.bind();
    draw_to(divergence_);
    use(2);
    divergence_.texture.bind();
    glActiveTexture(GL_TEXTURE1);
    for (int i = 0; i < 20; ++i) {
      pressure_[0].texture.bind();
      step(pressure_);
    }
    use(3);
    bind(velocity_[0], pressure_[0]);
    step(velocity_);
    glViewport(0, 0, size_.width, size_.height);
    use(4);
    bind(velocity_[0], dye_[0]);
    step(dye_);
    use(5);
    dye_[0].texture.bind();
    draw_to(picture_);
  }

 private:
  using Pair = std::array<RenderTexture, 2>;
  static constexpr Size grid{128, 128};

  RenderTexture cleared(const char* format, Size size, Filter filter) {
    RenderTexture target(resources_, spec::format(format), size);
    gl::set_sampling(target.texture, filter, Wrap::clamp);
    gl::begin_pass(size);
    return target;
  }

  Pair two(const char* format, Size size, Filter filter) {
    return {cleared(format, size, filter), cleared(format, size, filter)};
  }

  const gl::Program& use(int pass) {
    programs_.of_pass(pass).program.use();
    return programs_.of_pass(pass).program;
  }

  static void bind(const RenderTexture& first, const RenderTexture& second) {
    glActiveTexture(GL_TEXTURE1);
    second.texture.bind();
    glActiveTexture(GL_TEXTURE0);
    first.texture.bind();
  }

  static void draw_to(const RenderTexture& target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.id());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  }

  static void step(Pair& pair) {
    draw_to(pair[1]);
    std::swap(pair[0], pair[1]);
  }

  workloads::Resources& resources_;
  Programs programs_;
  Size size_;
  Pair velocity_ = two("rg16f", grid, Filter::linear), pressure_ = two("r16f", grid, Filter::nearest);
  Pair dye_ = two("rgba16f", size_, Filter::linear);
  RenderTexture divergence_ = cleared("r16f", grid, Filter::nearest),
                picture_ = cleared("rgba8", size_, Filter::linear);
  GLint time_ = -1;
  int frames_ = 0;
};

void compare(native::Session& session) {
  constexpr int rounds = 101;
  const scenes::SceneOptions& options = session.work().scene;
  const Size size = options.size.value_or(shader::usual_size);
  workloads::Resources resources(session.driver(), session.host());
  Setting setting(resources, options);
  Run run(setting, setting.programs(), setting.own_formats(size), size);
  BareFluid bare(resources, setting.model, size);
  const auto milliseconds = [&](bool is_bare) {
    const engine::Stopwatch watch(session.host());
    for (int frame = 0; frame < options.frames; ++frame) is_bare ? bare.frame() : run.advance(1);
    glFinish();
    return 1e3 * watch.seconds() / options.frames;
  };
  std::vector<double> ours, theirs, ratios;
  for (int round = 0; round < rounds; ++round) {
    const bool is_bare_first = round % 2 == 1;
    const double first = milliseconds(is_bare_first), second = milliseconds(!is_bare_first);
    ours.push_back(is_bare_first ? second : first);
    theirs.push_back(is_bare_first ? first : second);
    ratios.push_back(ours.back() / theirs.back());
  }
  // The last round ended with the bare loop, whose picture is still bound.
  const reference::Bitmap by_hand = gl::read_bitmap(size);
  const bool is_same = by_hand.texels == opaque_picture(run.shown().read()).texels;
  fmt::print("{}: pipeline {:.3f}, bare loop {:.3f} ms a frame; median of the pairs {:+.1f}%; the pictures {}\n",
             size_text(size), stats::median(ours), stats::median(theirs), 100 * (stats::median(ratios) - 1),
             is_same ? "are equal" : "DIFFER");
}

}  // namespace
}  // namespace glproof::pipeline

int main(int argc, char** argv) try {
  using namespace glproof;
  auto options = protocol::parse_child_options(argc, argv, "Times the fluid example beside a bare GL loop.");
  options.work.apis = {Api::gl_core};
  if (options.work.scene.shader.empty()) throw std::runtime_error("give --shader examples/shaders/fluid/fluid.json");
  native::load_any_shader(options.work.scene);
  return native::run_sessions(
      options, gl::Purpose::timing, [](const engine::Event&) {}, pipeline::compare);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
