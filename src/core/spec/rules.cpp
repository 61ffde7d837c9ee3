#include "core/spec/rules.hpp"

namespace glproof::spec::rules {

const Rule always = gl() | es() | es1();
const Rule shaders = gl(2, 0) | es();
const Rule integer_shaders = (gl(3, 0) & glsl(130)) | es(3, 0);
const Rule compute_shaders = gl(4, 3) | es(3, 1);
const Rule vertex_buffers = gl(1, 5) | es() | es1();
const Rule vertex_arrays = gl(3, 0) | es(3, 0);
const Rule pixel_buffers = gl(2, 1) | es(3, 0);
const Rule npot_textures =
    gl(2, 0) | gl("ARB_texture_non_power_of_two") | es(3, 0) | es("OES_texture_npot") | es1("OES_texture_npot");
const Rule mirrored_repeat = gl(1, 4) | gl("ARB_texture_mirrored_repeat") | es() | es1("OES_texture_mirrored_repeat");
const Rule texture_level_query = gl() | es(3, 1);
const Rule texture_barrier = gl(4, 5) | gl("ARB_texture_barrier") | gl("NV_texture_barrier") | es("NV_texture_barrier");
const Rule ext_bgra = es("EXT_texture_format_BGRA8888") | es1("EXT_texture_format_BGRA8888");
const Rule apple_bgra = es("APPLE_texture_format_BGRA8888") | es1("APPLE_texture_format_BGRA8888");

const Rule core_fbo = gl(3, 0) | gl("ARB_framebuffer_object") | es();
const Rule ext_fbo = compat() & gl("EXT_framebuffer_object");
const Rule oes_fbo = es1("OES_framebuffer_object");
const Rule fbo = core_fbo | ext_fbo | oes_fbo;
const Rule rgba8_renderbuffer =
    fbo & (gl() | es(3, 0) | es("OES_rgb8_rgba8") | es1("OES_rgb8_rgba8") | es("ARM_rgba8") | es1("ARM_rgba8"));
const Rule multisample_fbo = gl(3, 0) | gl("ARB_framebuffer_object") |
                             (ext_fbo & gl("EXT_framebuffer_multisample") & gl("EXT_framebuffer_blit")) | es(3, 0);
const Rule sample_count_query = gl(4, 2) | gl("ARB_internalformat_query") | es(3, 0);
const Rule draw_buffers =
    gl(2, 0) | es(3, 0) | es("EXT_draw_buffers") | (es("NV_draw_buffers") & es("NV_fbo_color_attachments"));
const Rule packed_depth_stencil = gl(3, 0) | gl("ARB_framebuffer_object") | gl("EXT_packed_depth_stencil") | es(3, 0) |
                                  es("OES_packed_depth_stencil") | es1("OES_packed_depth_stencil") | webgl();
const Rule srgb_switch = gl(3, 0) | gl("ARB_framebuffer_sRGB") | gl("EXT_framebuffer_sRGB");
const Rule clamp_switch = gl(3, 0) | gl("ARB_color_buffer_float");

// "Differences Between WebGL and OpenGL ES 3.0", in the WebGL 2.0 specification.
const Rule core_etc2 = gl(4, 3) | gl("ARB_ES3_compatibility") | (es(3, 0) & native());
const Rule buffer_mapping = gl(1, 5) | (es(3, 0) & native());
const Rule unequal_attachments = gl(3, 0) | (es(3, 0) & native());

const Rule timer_query = gl(3, 3) | gl("ARB_timer_query") | gl("EXT_timer_query") | es("EXT_disjoint_timer_query");
const Rule nv_timer_query = es("NV_timer_query") & es("EXT_occlusion_query_boolean");
const Rule debug_output = gl(4, 3) | gl("KHR_debug") | es(3, 2) | es("KHR_debug") | es1("KHR_debug");
const Rule reset_status =
    gl(4, 5) | gl("ARB_robustness") | es(3, 2) | es("EXT_robustness") | es1("EXT_robustness") | es("KHR_robustness");

}  // namespace glproof::spec::rules
