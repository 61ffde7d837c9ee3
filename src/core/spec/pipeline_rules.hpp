#pragma once

#include "core/spec/rule.hpp"

// What promises each switch and call between a vertex array and the target.
namespace glproof::spec::rules {

extern const Rule fixed_function;

extern const Rule blend_equation;
extern const Rule blend_color;
extern const Rule blend_func_separate;
extern const Rule blend_each_target;
extern const Rule logic_op;
extern const Rule clip_distance;  ///< In shaders.
extern const Rule clip_control;
extern const Rule depth_clamp;
extern const Rule srgb_write_control;  ///< The ES extension that adds desktop GL's `srgb_switch`.
extern const Rule any_samples_query;

extern const Rule instancing;  ///< Instanced draws, with divisors.
extern const Rule base_vertex;
extern const Rule base_instance;
extern const Rule multi_draw;
extern const Rule indirect_draw;
extern const Rule multi_draw_indirect;
extern const Rule fixed_restart;   ///< At the index type's largest value.
extern const Rule chosen_restart;  ///< At glPrimitiveRestartIndex.

extern const Rule map_buffer;
extern const Rule map_buffer_range;
extern const Rule buffer_storage;
extern const Rule copy_buffer;
extern const Rule uniform_buffers;
extern const Rule transform_feedback;
extern const Rule direct_state;

}  // namespace glproof::spec::rules
