#include "core/spec/pipeline_rules.hpp"

namespace glproof::spec::rules {

const Rule fixed_function = compat() | es1();

const Rule blend_equation = gl(1, 4) | es() | es1("OES_blend_subtract");
const Rule blend_color = gl(1, 4) | es();
const Rule blend_func_separate = gl(1, 4) | es() | es1("OES_blend_func_separate");
const Rule blend_each_target = gl(4, 0) | es(3, 2) | (es(3, 0) & es("OES_draw_buffers_indexed"));
const Rule logic_op = gl() | es1();
const Rule clip_distance = (gl(3, 0) & glsl(130)) | (es(3, 0) & es("EXT_clip_cull_distance"));
const Rule clip_control = gl(4, 5) | gl("ARB_clip_control") | es("EXT_clip_control");
const Rule depth_clamp = gl(3, 2) | gl("ARB_depth_clamp") | gl("NV_depth_clamp") | es("EXT_depth_clamp");
const Rule srgb_write_control = es("EXT_sRGB_write_control");
const Rule any_samples_query = gl(3, 3) | es(3, 0) | es("EXT_occlusion_query_boolean");

const Rule instancing = gl(3, 3) | (gl(2, 0) & gl("ARB_instanced_arrays") & gl("ARB_draw_instanced")) | es(3, 0) |
                        es("ANGLE_instanced_arrays") | es("EXT_instanced_arrays");
const Rule base_vertex = gl(3, 2) | gl("ARB_draw_elements_base_vertex") | es(3, 2) |
                         es("OES_draw_elements_base_vertex") | es("EXT_draw_elements_base_vertex");
const Rule base_instance = gl(4, 2) | (gl(3, 3) & gl("ARB_base_instance")) | (es(3, 0) & es("EXT_base_instance"));
const Rule multi_draw = gl(1, 4) | es("EXT_multi_draw_arrays") | es1("EXT_multi_draw_arrays");
const Rule indirect_draw = gl(4, 0) | (gl(3, 3) & gl("ARB_draw_indirect")) | es(3, 1);
const Rule multi_draw_indirect =
    gl(4, 3) | (indirect_draw & (gl("ARB_multi_draw_indirect") | es("EXT_multi_draw_indirect")));
const Rule fixed_restart = gl(4, 3) | (gl(3, 3) & gl("ARB_ES3_compatibility")) | es(3, 0);
const Rule chosen_restart = gl(3, 1);

const Rule map_buffer = gl(1, 5) | es("OES_mapbuffer") | es1("OES_mapbuffer");
const Rule map_buffer_range = gl(3, 0) | (gl(2, 1) & gl("ARB_map_buffer_range")) | (es(3, 0) & native()) |
                              (es("EXT_map_buffer_range") & es("OES_mapbuffer"));
const Rule buffer_storage = gl(4, 4) | (gl(3, 0) & gl("ARB_buffer_storage")) | (es(3, 1) & es("EXT_buffer_storage"));
const Rule copy_buffer = gl(3, 1) | (gl(1, 5) & gl("ARB_copy_buffer")) | es(3, 0);
const Rule uniform_buffers = (gl(3, 1) & glsl(140)) | es(3, 0);
const Rule transform_feedback = gl(3, 0) | es(3, 0);
const Rule direct_state = gl(4, 5) | (gl(3, 3) & gl("ARB_direct_state_access"));

}  // namespace glproof::spec::rules
