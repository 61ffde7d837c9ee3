#pragma once

#include <string>
#include <vector>

#include "cases/format/type.hpp"

namespace glproof::cases {

enum class Verb {
  clear_color,
  clear,
  uniform,
  block_array_index,
  tolerance,
  link_error,
  link_success,
  reload_binary,

  draw_rect,
  draw_rect_ortho,
  draw_rect_tex,
  draw_rect_patch,
  draw_rect_ortho_patch,
  draw_instanced_rect,
  draw_instanced_rect_ortho,
  draw_arrays,
  draw_arrays_instanced,

  probe_pixel,
  probe_relative_pixel,
  probe_rect,
  probe_relative_rect,
  probe_all,

  texture_rgbw,
  texture_checkerboard,
  texture_miptree,
  texture_parameter,

  enable,
  disable,
  patch_vertices,
  provoking_vertex,
  shade_model,
  ortho,
  color,
  texcoord,
  clip_plane,
};

/// One line of the section [test].
struct Command {
  int line;
  Verb verb;
  std::vector<double> numbers;  ///< Its arguments in order. A word that stands for a GL enum is that enum's value.
  std::string name;             ///< Of a uniform.
  Type type;                    ///< Likewise.
};

}  // namespace glproof::cases
