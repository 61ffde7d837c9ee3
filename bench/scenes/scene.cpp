#include "bench/scenes/scene.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "core/base/error.hpp"
#include "core/reference/patterns.hpp"
#include "core/spec/rules.hpp"
#include "engine/check/expect.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::scenes {

// Each is in the file of its name, and the last four in distortions.cpp.
Maker life, sphere, texture, primitives, laser, starfield, lens, swirl, gravity, wave;

const std::vector<Builtin>& builtins() {
  using spec::rules::always;
  using spec::rules::shaders;
  const spec::Support& rgba8 = spec::format("rgba8").support;
  static const std::vector<Builtin> all{
      {"life", life, "Conway's Life with fading trails, by ping-pong between two textures.", shaders & rgba8.target,
       shaders & rgba8.may_target},
      {"sphere", sphere,
       "Lit, depth-tested spheres in an FBO with a depth renderbuffer, through the EXT functions if listed.",
       shaders & rgba8.target, shaders & rgba8.may_target},
      {"texture", texture, "An image on quads, with each filter and wrap mode, by shader or by fixed function.",
       always},
      {"primitives", primitives,
       "A green triangle, points, lines, a line strip, a triangle strip and a fan, from vertex buffers.", always},
      {"laser", laser, "A beam on one quad: a core, and two layers of scrolling noise from a 4096x8 texture.", shaders},
      {"starfield", starfield, "Point sprites, sized in the vertex shader and shaped as discs, stars and lit spheres.",
       shaders & (spec::glsl(120) | spec::es())},
      {"lens", lens, "A magnifier over an image.", shaders},
      {"swirl", swirl, "An image with a twist that weakens with distance.", shaders},
      {"gravity", gravity, "An image seen along rays that are marched past a black hole.", shaders},
      {"wave", wave, "An image under water, refracted by a spreading ring.", shaders},
  };
  return all;
}

std::vector<std::string> scene_names() {
  std::vector<std::string> names(builtins().size());
  std::ranges::transform(builtins(), names.begin(), &Builtin::name);
  return names;
}

std::unique_ptr<Scene> make_scene(std::string_view name, Resources& resources, const SceneOptions& options) {
  const auto builtin = std::ranges::find(builtins(), name, &Builtin::name);
  if (builtin == builtins().end()) throw InputError("no scene is named " + std::string(name));
  resources.require(builtin->promised | builtin->optional);
  return builtin->make(resources, options);
}

reference::Bitmap image_of(const Resources& resources, const SceneOptions& options) {
  if (!options.image.empty()) return resources.host().read_image(options.image);
  static const reference::Bitmap card = reference::test_card();
  return card;
}

void expect_picture(const Resources& resources, const reference::Bitmap& observed, const ExpectedPicture& answer,
                    std::string_view what, int first_row) {
  // What an 8-bit target makes of the colours. The picture has no alpha.
  const auto in_bytes = [&](glm::dvec2 place) {
    const reference::Range colors = answer.at(place);
    return reference::Range{{(glm::min(glm::dvec3(colors.low), 1.0) - answer.margin) * 255.0, 255},
                            {(glm::max(glm::dvec3(colors.high), 0.0) + answer.margin) * 255.0, 255}};
  };
  engine::expect({observed, resources.host(), first_row}, {in_bytes, answer.slack}, what);
}

void require_precise_shaders(const gl::Driver& driver) {
  if (!driver.has_highp()) throw gl::Unavailable("without highp, a picture is too inexact to judge");
}

}  // namespace glproof::scenes
