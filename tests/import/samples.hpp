#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "analysis/import/import.hpp"
#include "core/base/error.hpp"
#include "core/report/json.hpp"

namespace glproof::import {

inline const std::string glxinfo_sample = R"(name of display: secret-host:0
GLX extensions:
    GLX_ARB_create_context, GLX_ARB_multisample
OpenGL vendor string: Acme
OpenGL renderer string: Rocket 9
OpenGL core profile version string: 4.6.0 Acme 1.2
OpenGL core profile shading language version string: 4.60
OpenGL core profile profile mask: core profile
OpenGL core profile extensions:
    GL_ARB_core_one, GL_ARB_core_two,
    GL_ARB_core_three
OpenGL core profile limits:
    GL_MAX_TEXTURE_SIZE = 16384
    GL_MAX_VIEWPORT_DIMS = 8192, 8192
  GL_ARB_draw_buffers:
    GL_MAX_DRAW_BUFFERS_ARB = 8
    GL_MAX_PROGRAM_INSTRUCTIONS_ARB = 512

OpenGL version string: 3.0 Acme 1.2
OpenGL shading language version string: 1.30
OpenGL extensions:
    GL_ARB_old_one, GL_ARB_old_two

OpenGL ES profile version string: OpenGL ES 3.1 Acme 1.2
OpenGL ES profile shading language version string: OpenGL ES GLSL ES 3.10
OpenGL ES profile extensions:
    GL_OES_one

2 GLX Visuals
0x021 24 tc  0  32  0 r  y .   8  8  8  8 .  .  0 24  8  0  0  0  0  0 0 None
)";

inline const std::string gpuinfo_sample = R"({
  "Device": {"Device": 9008, "Android version": 9, "Submitted at": "2019-05-06 07:08:09", "Submitted by": "A. Person"},
  "OpenGL ES renderer": {"GL_VENDOR": "Acme", "GL_RENDERER": "Pocket {\"1\"}", "GL_VERSION": "OpenGL ES 2.0 r1"},
  "OpenGL ES 2.0 capabilities": {
    "GL_MAX_TEXTURE_SIZE": "4,096", "GL_MAX_VERTEX_ATTRIBS": "0x10", "GL_MIN_PROGRAM_TEXEL_OFFSET": "-8",
    "GL_MAX_ELEMENT_INDEX": "-1", "GL_MAX_SAMPLES": "n/a", "GL_MAX_TEXTURE_LOD_BIAS": "15,5", "GL_MAX_DRAW_BUFFERS": 4
  },
  "OpenGL ES 3.0 capabilities": {"not supported": ""},
  "extensions": ["GL_OES_one", ""],
  "sensors": {"A. Person's heart rate": {}}
}
)";

/// Everything that a text converts to, in a form that compares and prints.
inline std::string converted_json(const std::string& text) {
  std::string all;
  for (const report::Report& report : convert(text).reports) all += report::dump_json(report::encode(report)) + '\n';
  return all;
}

inline auto refuses_with(const std::string& cause) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
}

}  // namespace glproof::import
