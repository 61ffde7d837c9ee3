#include <algorithm>

#include "bench/workloads/life.hpp"
#include "bench/workloads/ping_pong.hpp"
#include "core/spec/rules.hpp"
#include "embedded/life_bits_glsl.hpp"
#include "embedded/life_packed_glsl.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::workloads {
namespace {

const gl::Program& packed_program(Resources& resources, const reference::QuadLayout& layout) {
  gl::Preamble preamble = quad_preamble(layout, 2);
  preamble.macros.emplace_back("OUTPUT", "uvec4");
  return resources.fragment_program(std::string(embedded::life_bits_glsl).append(embedded::life_packed_glsl), preamble);
}

class PackedLife : public Simulation {
 public:
  PackedLife(Resources& resources, Size size)
      : layout_(size.width, 128),
        texels_{layout_.columns, size.height},
        textures_(resources, spec::format("rgba32ui"), texels_),
        program_(packed_program(resources, layout_)),
        life_(resources.life(size)),
        seed_(life_->at(0), layout_, 0) {
    textures_.set_sampling(Filter::nearest, Wrap::repeat);
    glUniform2f(program_.uniform("texel"), 1.0F / texels_.width, 1.0F / texels_.height);
    glUniform1i(program_.uniform("last_owned"), layout_.last_owned);
  }

  [[nodiscard]] Traits traits() const override {
    return {std::max(1, life_->horizon()), 2 * static_cast<double>(texels_.area()) * sizeof(reference::Quad)};
  }

  void reset() override {
    in_bands([&](int top, int rows, std::vector<reference::Quad>& quads) {
      for (int row = 0; row < rows; ++row)
        std::copy_n(&seed_.at(0, top + row), texels_.width, &quads[row * texels_.width]);
      textures_.for_both([&] {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, top, texels_.width, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, quads.data());
      });
    });
  }

  void advance(int passes) override { textures_.draw(program_, passes); }

  void check(int passes) override {
    const reference::QuadGrid answer(life_->at(passes), layout_, passes);
    textures_.bind_result();
    in_bands([&](int top, int rows, std::vector<reference::Quad>& quads) {
      glReadPixels(0, top, texels_.width, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, quads.data());
      gl::throw_on_error("glReadPixels");
      for (int row = 0; row < rows; ++row) {
        for (int x = 0; x < texels_.width; ++x) expect_quad(answer, x, top + row, quads[row * texels_.width + x]);
      }
    });
  }

  std::unique_ptr<timing::Replay> record() override {
    return textures_.record([this] { reset(); });
  }

 private:
  template <class Action>
  void in_bands(Action action) const {
    const int step = std::min(rows_per_band(texels_.width), texels_.height);
    std::vector<reference::Quad> quads(step * texels_.width);
    for (int top = 0; top < texels_.height; top += step) action(top, std::min(step, texels_.height - top), quads);
  }

  reference::QuadLayout layout_;
  Size texels_;
  PingPong textures_;
  const gl::Program& program_;
  std::shared_ptr<reference::Life> life_;
  reference::QuadGrid seed_;
};

}  // namespace

std::unique_ptr<Simulation> packed_life(Resources& resources, Size size) {
  resources.require(spec::rules::integer_shaders);
  return std::make_unique<PackedLife>(resources, size);
}

}  // namespace glproof::workloads
