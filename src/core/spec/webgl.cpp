#include "core/spec/webgl.hpp"

// Source: the WebGL extension registry, where each text names the extension that it mirrors.
namespace glproof::spec {
namespace {

enum WebglVersions { first, second, both };

struct Counterpart {
  std::string_view es, webgl;
  WebglVersions versions;
};

constexpr auto counterparts = std::to_array<Counterpart>({
    {"ANGLE_instanced_arrays", "ANGLE_instanced_arrays", first},
    {"EXT_blend_func_extended", "WEBGL_blend_func_extended", both},
    {"EXT_blend_minmax", "EXT_blend_minmax", first},
    {"EXT_clip_control", "EXT_clip_control", both},
    {"EXT_clip_cull_distance", "WEBGL_clip_cull_distance", second},
    {"EXT_color_buffer_float", "EXT_color_buffer_float", second},
    {"EXT_color_buffer_half_float", "EXT_color_buffer_half_float", both},
    {"EXT_conservative_depth", "EXT_conservative_depth", second},
    {"EXT_depth_clamp", "EXT_depth_clamp", both},
    {"EXT_draw_buffers", "WEBGL_draw_buffers", first},
    {"EXT_float_blend", "EXT_float_blend", both},
    {"EXT_frag_depth", "EXT_frag_depth", first},
    {"EXT_polygon_offset_clamp", "EXT_polygon_offset_clamp", both},
    {"EXT_render_snorm", "EXT_render_snorm", second},
    {"EXT_sRGB", "EXT_sRGB", first},
    {"EXT_shader_texture_lod", "EXT_shader_texture_lod", first},
    {"EXT_texture_compression_bptc", "EXT_texture_compression_bptc", both},
    {"EXT_texture_compression_rgtc", "EXT_texture_compression_rgtc", both},
    {"EXT_texture_compression_s3tc", "WEBGL_compressed_texture_s3tc", both},
    {"EXT_texture_compression_s3tc_srgb", "WEBGL_compressed_texture_s3tc_srgb", both},
    {"EXT_texture_filter_anisotropic", "EXT_texture_filter_anisotropic", both},
    {"EXT_texture_mirror_clamp_to_edge", "EXT_texture_mirror_clamp_to_edge", both},
    {"EXT_texture_norm16", "EXT_texture_norm16", second},
    {"IMG_texture_compression_pvrtc", "WEBGL_compressed_texture_pvrtc", both},
    {"KHR_texture_compression_astc_ldr", "WEBGL_compressed_texture_astc", both},
    {"NV_shader_noperspective_interpolation", "NV_shader_noperspective_interpolation", second},
    {"OES_compressed_ETC1_RGB8_texture", "WEBGL_compressed_texture_etc1", both},
    {"OES_depth_texture", "WEBGL_depth_texture", first},
    {"OES_draw_buffers_indexed", "OES_draw_buffers_indexed", second},
    {"OES_element_index_uint", "OES_element_index_uint", first},
    {"OES_fbo_render_mipmap", "OES_fbo_render_mipmap", first},
    {"OES_sample_variables", "OES_sample_variables", second},
    {"OES_shader_multisample_interpolation", "OES_shader_multisample_interpolation", second},
    {"OES_standard_derivatives", "OES_standard_derivatives", first},
    {"OES_texture_float", "OES_texture_float", first},
    {"OES_texture_float_linear", "OES_texture_float_linear", both},
    {"OES_texture_half_float", "OES_texture_half_float", first},
    {"OES_texture_half_float_linear", "OES_texture_half_float_linear", first},
    {"OES_vertex_array_object", "OES_vertex_array_object", first},
    {"QCOM_render_shared_exponent", "WEBGL_render_shared_exponent", second},
});

}  // namespace

std::string_view webgl_counterpart(std::string_view es_extension, Api api) {
  const WebglVersions version = api == Api::webgl1 ? first : second;
  for (const Counterpart& row : counterparts) {
    if (row.es == es_extension && (row.versions == both || row.versions == version)) return row.webgl;
  }
  return {};
}

}  // namespace glproof::spec
