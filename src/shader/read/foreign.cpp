#include <algorithm>
#include <initializer_list>

#include "shader/read/readers.hpp"

namespace glproof::shader {

std::optional<std::string_view> foreign_kind(const Stage& code, std::string_view text) {
  const auto uses = [&](auto... words) { return (code.uses(words) || ...); };
  const auto has_line = [&](std::string_view start) {
    return text.starts_with(start) || text.find('\n' + std::string(start)) != text.npos;
  };
  const auto in_code = [&](std::string_view part) { return code.code.text.find(part) != std::string::npos; };
  if (has_line("//!HOOK")) return "an mpv user shader";
  if (in_code("#pragma stage")) return "a libretro .slang shader";
  if (has_line("[vertex shader") || has_line("[fragment shader]")) return "a piglit test, which `probe --case` runs";
  if (uses("push_constant", "subpassInput", "gl_VertexIndex")) return "Vulkan GLSL";
  if (uses("local_size_x")) return "a compute shader";
  if (uses("TDOutputSwizzle")) return "a TouchDesigner shader";
  if (uses("SV_Target", "SV_TARGET", "SV_Position", "SV_POSITION", "SV_Target0", "cbuffer") && !uses("CGPROGRAM"))
    return "HLSL";
  if (code.functions.contains("main") || uses("mainImage")) {
    const bool is_vertex = uses("gl_Position") && !uses("gl_FragColor", "gl_FragData", "gl_FragCoord");
    return is_vertex ? std::optional("a vertex shader, which goes with --vertex") : std::nullopt;
  }
  if (uses("shader_type")) return "a Godot shader";
  if (uses("SubShader", "CGPROGRAM")) return "Unity's ShaderLab";
  if (in_code("@fragment") || in_code("@compute") || in_code("@vertex")) return "WGSL";
  if (in_code("namespace metal") || in_code("[[")) return "Metal";
  if (uses("float4") || uses("technique")) return "HLSL";
  if (uses("shader0")) return "a libretro preset";
  if (code.functions.contains("mainSound")) return "a Shadertoy sound pass";
  if (code.functions.contains("mainCubemap")) return "a Shadertoy cubemap pass";
  if (code.functions.contains("transition")) return "a GL Transitions shader";
  if (code.functions.contains("effect")) return "a LÖVE shader";
  return std::nullopt;
}

}  // namespace glproof::shader
