#pragma once

#include "core/spec/rule.hpp"

// What promises each general facility of GL. Formats have their own table.
namespace glproof::spec::rules {

extern const Rule always;
extern const Rule shaders;
extern const Rule integer_shaders;  ///< Unsigned integers, integer samplers and `in`/`out`.
extern const Rule compute_shaders;
extern const Rule vertex_buffers;
extern const Rule vertex_arrays;
extern const Rule pixel_buffers;
extern const Rule npot_textures;  ///< With repeat and mipmaps.
extern const Rule mirrored_repeat;
extern const Rule texture_level_query;
extern const Rule texture_barrier;
extern const Rule ext_bgra;    ///< BGRA textures on ES, with GL_BGRA as the internal format.
extern const Rule apple_bgra;  ///< The same, with GL_RGBA as the internal format.

extern const Rule core_fbo;  ///< Entry points without a suffix.
extern const Rule ext_fbo;
extern const Rule oes_fbo;
extern const Rule fbo;  ///< Any of the three.
extern const Rule rgba8_renderbuffer;
extern const Rule multisample_fbo;
extern const Rule sample_count_query;
extern const Rule draw_buffers;
extern const Rule packed_depth_stencil;
extern const Rule srgb_switch;   ///< GL_FRAMEBUFFER_SRGB, off by default. ES always encodes.
extern const Rule clamp_switch;  ///< glClampColor.

// What WebGL takes away from ES.
extern const Rule core_etc2;
extern const Rule buffer_mapping;
extern const Rule unequal_attachments;  ///< Of different sizes.

extern const Rule timer_query;
/// Tegra's timers. NVIDIA's headers give them two functions, and the rest are those of occlusion queries.
extern const Rule nv_timer_query;
extern const Rule debug_output;
extern const Rule reset_status;

}  // namespace glproof::spec::rules
