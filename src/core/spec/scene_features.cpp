#include "core/spec/catalog.hpp"
#include "core/spec/format.hpp"
#include "core/spec/rules.hpp"

namespace glproof::spec {

std::vector<Feature> scene_features() {
  const char* look = "Compare the pictures on the report's page; the other checks that fail narrow down the cause.";
  const Rule& shaders = rules::shaders;
  std::vector<Feature> features;
  const auto add = [&](const std::string& name, const char* what, const Rule& promised, const Rule& optional = {}) {
    features.push_back({"scene/" + name, Probe::scenes, what, look, promised, optional});
  };
  const Support& rgba8 = format("rgba8").support;
  add("life", "Conway's Life with fading trails, by ping-pong between two textures.", shaders & rgba8.target,
      shaders & rgba8.may_target);
  add("sphere", "Lit, depth-tested spheres in an FBO with a depth renderbuffer, through the EXT functions if listed.",
      shaders & rgba8.target, shaders & rgba8.may_target);
  add("texture", "An image on quads, with each filter and wrap mode, by shader or by fixed function.", rules::always);
  add("primitives", "A green triangle, points, lines, a line strip, a triangle strip and a fan, from vertex buffers.",
      rules::always);
  add("laser", "A beam on one quad: a core, and two layers of scrolling noise from a 4096x8 texture.", shaders);
  add("starfield", "Point sprites, sized in the vertex shader and shaped as discs, stars and lit spheres.",
      shaders & (glsl(120) | es()));
  add("lens", "A magnifier over an image.", shaders);
  add("swirl", "An image with a twist that weakens with distance.", shaders);
  add("gravity", "An image seen along rays that are marched past a black hole.", shaders);
  add("wave", "An image under water, refracted by a spreading ring.", shaders);
  return features;
}

std::vector<std::string> scene_names() {
  std::vector<std::string> names;
  for (const Feature& feature : scene_features()) names.push_back(feature.name.substr(feature.name.find('/') + 1));
  return names;
}

}  // namespace glproof::spec
