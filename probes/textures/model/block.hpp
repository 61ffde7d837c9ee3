#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>
#include <vector>

#include "core/base/size.hpp"

namespace glproof::probes::textures {

/// Some texels of one level.
struct Box {
  int level = 0;
  glm::ivec3 origin{0}, size{1};

  [[nodiscard]] bool contains(glm::ivec3 place) const {
    return glm::all(glm::greaterThanEqual(place, origin)) && glm::all(glm::lessThan(place, origin + size));
  }

  /// The same rectangle in one layer alone.
  [[nodiscard]] Box in_layer(int layer) const { return {level, {origin.x, origin.y, layer}, {size.x, size.y, 1}}; }
};

inline Box rectangle(int x, int y, int width, int height) { return {0, {x, y, 0}, {width, height, 1}}; }
inline Size flat(glm::ivec3 size) { return {size.x, size.y}; }

/// Calls `visit` with each place below `size`, in GL's order.
template <class Visit>
void for_each_place(glm::ivec3 size, const Visit& visit) {
  for (int z = 0; z < size.z; ++z) {
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) visit(glm::ivec3(x, y, z));
    }
  }
}

/// Texels in three dimensions, in GL's order.
template <class Texel>
struct Block {
  glm::ivec3 size{0};
  std::vector<Texel> texels;

  Block() = default;
  Block(glm::ivec3 extent, const Texel& fill) : size(extent), texels(index({0, 0, extent.z}), fill) {}

  [[nodiscard]] std::size_t index(glm::ivec3 place) const { return (place.z * size.y + place.y) * size.x + place.x; }
  Texel& at(glm::ivec3 place) { return texels.at(index(place)); }
  [[nodiscard]] const Texel& at(glm::ivec3 place) const { return texels.at(index(place)); }

  [[nodiscard]] Block part(const Box& box) const {
    Block copy(box.size, {});
    for_each_place(box.size, [&](glm::ivec3 place) { copy.at(place) = at(box.origin + place); });
    return copy;
  }
};

}  // namespace glproof::probes::textures
