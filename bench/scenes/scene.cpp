#include "bench/scenes/scene.hpp"

#include <map>

#include "core/reference/patterns.hpp"
#include "core/spec/catalog.hpp"
#include "host/native/image/image.hpp"

namespace glproof::scenes {

using Maker = std::unique_ptr<Scene>(Resources&, const SceneOptions&);

// Each is in the file of its name, and the last four in distortions.cpp.
Maker life, sphere, texture, primitives, laser, starfield, lens, swirl, gravity, wave;

std::unique_ptr<Scene> make_scene(std::string_view name, Resources& resources, const SceneOptions& options) {
  static const std::map<std::string_view, Maker*> makers{
      {"life", life},           {"sphere", sphere}, {"texture", texture}, {"primitives", primitives}, {"laser", laser},
      {"starfield", starfield}, {"lens", lens},     {"swirl", swirl},     {"gravity", gravity},       {"wave", wave}};
  const spec::Feature& feature = *spec::find_feature("scene/" + std::string(name));
  resources.require(feature.promised | feature.optional);
  return makers.at(name)(resources, options);
}

reference::Bitmap image_of(const SceneOptions& options) {
  if (!options.image.empty()) return image::load(options.image);
  static const reference::Bitmap card = reference::test_card();
  return card;
}

}  // namespace glproof::scenes
