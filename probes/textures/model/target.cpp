#include "probes/textures/model/target.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>

#include "core/spec/rules.hpp"

namespace glproof::probes::textures {
namespace {

/// The inverse of the choice of a face (OpenGL 4.6 table 8.19).
glm::vec3 direction(int face, glm::vec2 place) {
  const float s = 2 * place.x - 1, t = 2 * place.y - 1;
  return std::array<glm::vec3, 6>{{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}}.at(
      face);
}

std::vector<Target> target_table() {
  using enum Layers;
  using spec::es, spec::gl, spec::glsl, spec::Rule;
  namespace rules = spec::rules;
  const Rule cubes = gl() | es() | spec::es1("OES_texture_cube_map");
  const Rule rectangles = gl(3, 1) & glsl(140), arrays = rules::integer_shaders;
  const Rule cube_arrays = (gl(4, 0) & glsl(400)) | es(3, 2);
  return {
      {"1d", "a 1D texture", GL_TEXTURE_1D, 1, none, {16, 1, 1}, "sampler1D", "x", "texture1D", gl(), gl(3, 0)},
      {"2d",
       "a 2D texture",
       GL_TEXTURE_2D,
       2,
       none,
       {16, 8, 1},
       "sampler2D",
       "xy",
       "texture2D",
       rules::always,
       rules::fbo},
      {"rectangle",
       "a rectangle texture",
       GL_TEXTURE_RECTANGLE,
       2,
       none,
       {13, 7, 1},
       "sampler2DRect",
       "xy",
       "",
       rectangles,
       rectangles},
      {"cube",
       "a cube map",
       GL_TEXTURE_CUBE_MAP,
       2,
       faces,
       {8, 8, 6},
       "samplerCube",
       "xyz",
       "textureCube",
       cubes,
       cubes & rules::fbo},
      {"3d",
       "a 3D texture",
       GL_TEXTURE_3D,
       3,
       slices,
       {16, 8, 4},
       "sampler3D",
       "xyz",
       "texture3D",
       gl() | es(3, 0),
       gl(3, 0) | es(3, 0)},
      {"2d-array",
       "an array texture",
       GL_TEXTURE_2D_ARRAY,
       3,
       array,
       {16, 8, 3},
       "sampler2DArray",
       "xyz",
       "",
       arrays,
       arrays},
      {"cube-array",
       "a cube map array",
       GL_TEXTURE_CUBE_MAP_ARRAY,
       3,
       array,
       {8, 8, 12},
       "samplerCubeArray",
       "xyzw",
       "",
       cube_arrays,
       cube_arrays},
  };
}

}  // namespace

glm::ivec3 Target::level_size(glm::ivec3 first, int level) const {
  const auto halved = [&](int side) { return std::max(1, side >> level); };
  return {halved(first.x), halved(first.y), layers == Layers::slices ? halved(first.z) : first.z};
}

int Target::level_count(glm::ivec3 first) const {
  const unsigned longest = std::max({first.x, first.y, layers == Layers::slices ? first.z : 1});
  return has_levels() ? static_cast<int>(std::bit_width(longest)) : 1;
}

glm::vec4 Target::coordinate(glm::ivec3 size, glm::vec2 place, int layer) const {
  if (is_cube()) return {direction(layer % 6, place), layer / 6};
  if (value == GL_TEXTURE_RECTANGLE) return {place * glm::vec2(size), 0, 0};
  return {place, layers == Layers::slices ? (layer + 0.5) / size.z : layer, 0};
}

const std::vector<Target>& targets() {
  static const std::vector<Target> table = target_table();
  return table;
}

const Target& target(GLenum value) {
  const auto found = std::ranges::find(targets(), value, &Target::value);
  if (found == targets().end()) throw std::logic_error("no such texture target");
  return *found;
}

const Facilities& facilities() {
  using spec::es, spec::gl;
  static const Facilities all{
      .level_range = gl() | es(3, 0),
      .storage = gl(4, 2) | gl("ARB_texture_storage") | es(3, 0),
      .samplers = gl(3, 3) | gl("ARB_sampler_objects") | es(3, 0),
      // The extension has a function only where the context has its bound form, and these need OpenGL 4.2's.
      .direct_state = gl(4, 5) | (gl(4, 2) & gl("ARB_direct_state_access")),
      .blit = gl(3, 0) | gl("ARB_framebuffer_object") | (spec::rules::ext_fbo & gl("EXT_framebuffer_blit")) | es(3, 0),
      .copy_image = gl(4, 3) | gl("ARB_copy_image") | es(3, 2),
      .invalidate = gl(4, 3) | (gl(3, 0) & gl("ARB_invalidate_subdata")) | es(3, 0),
      .version_3 = spec::rules::integer_shaders};
  return all;
}

}  // namespace glproof::probes::textures
