#include "samples.hpp"

namespace glproof::import {
namespace {

/// "SOURCE: API, VENDOR, RENDERER, VERSION, EXTENSIONS" for each context.
std::string found_in(const std::string& text) {
  std::string lines;
  for (const report::Report& report : convert(text).reports) {
    for (const report::Context& each : report.contexts) {
      lines += report.source + ": " + std::string(name_of(each.api)) + ", " + each.vendor + ", " + each.renderer +
               ", " + each.version + ", " + (each.extensions ? std::to_string(each.extensions->size()) : "unknown") +
               '\n';
    }
  }
  return lines;
}

TEST(GlStrings, Es2InfoAndGlxgears) {
  EXPECT_EQ(found_in("EGL_VERSION: 1.4\nEGL_EXTENSIONS:\n    EGL_KHR_image\nEGL_CLIENT_APIS: OpenGL_ES\n"
                     "GL_VERSION: OpenGL ES 3.2 v1\nGL_RENDERER: Rocket\nGL_EXTENSIONS:\n    GL_OES_depth24, \n    "
                     "GL_KHR_debug\n"),
            "es2_info: gles, , Rocket, OpenGL ES 3.2 v1, 2\n");
  EXPECT_EQ(found_in("GL_RENDERER   = Rocket\nGL_VERSION    = 3.1 Mesa 21\nGL_VENDOR     = Acme\n"
                     "GL_EXTENSIONS = GL_EXT_bgra GL_KHR_debug \nVisualID 33, 0x21\n300 frames in 5.0 seconds\n"),
            "glxgears: gl-compat, Acme, Rocket, 3.1 Mesa 21, 2\n");
}

TEST(GlStrings, ChromeInEachWayThatItIsCopied) {
  for (const std::string between : {"      : ", "\t", "\n", " | "}) {
    std::string text = "Graphics Feature Status\n";
    for (const auto& [label, value] : {std::pair{"GL_VENDOR", "Acme"},
                                       {"GL_RENDERER", "ANGLE (Acme, Rocket)"},
                                       {"GL_VERSION", "OpenGL ES 2.0.0 (ANGLE 2.1)"},
                                       {"GL_EXTENSIONS", "GL_OES_depth24 GL_KHR_debug"},
                                       {"Disabled Extensions", "GL_EXT_sRGB"}}) {
      text.append(label).append(between).append(value) += '\n';
    }
    EXPECT_EQ(found_in(text), "chrome://gpu: gles, Acme, ANGLE (Acme, Rocket), OpenGL ES 2.0.0 (ANGLE 2.1), 2\n")
        << between;
  }
}

TEST(GlStrings, FirefoxAsTextAndAsRawData) {
  const std::string expected = "about:support: gles, Acme, Rocket, OpenGL ES 3.0.0, 2\n";
  EXPECT_EQ(found_in("WebGL 1 Driver Renderer: Acme -- Rocket\nWebGL 1 Driver Version: OpenGL ES 2.0.0\n"
                     "WebGL 1 Driver Extensions: GL_KHR_debug\nWebGL 1 Extensions: OES_texture_float\n"
                     "WebGL 2 Driver WSI Info: EGL_VENDOR: Acme\nWebGL 2 Driver Renderer: Acme -- Rocket\n"
                     "WebGL 2 Driver Version: OpenGL ES 3.0.0\nWebGL 2 Driver Extensions: GL_KHR_debug GL_OES_depth24\n"
                     "WebGL 2 Extensions: EXT_color_buffer_float\n"),
            expected);
  EXPECT_EQ(
      found_in(
          R"({"graphics": {"webgl1Renderer": "WebGL is disabled", "webgl1Version": "-", "webgl2Renderer": "Acme -- Rocket",
                         "webgl2Version": "OpenGL ES 3.0.0", "webgl2DriverExtensions": "GL_KHR_debug GL_OES_depth24"}})"),
      expected);
}

TEST(GlStrings, AListThatIsCutInsideANameIsUnknown) {
  const std::string last = "GL_OES_texture_float_linear";
  for (const std::string start :
       {"GL_RENDERER: Rocket\nGL_VERSION: 2.1\nGL_EXTENSIONS: GL_KHR_debug ",
        "OpenGL renderer string: Rocket\nOpenGL version string: 2.1\nOpenGL extensions:\n  GL_KHR_debug, "}) {
    for (std::size_t size = 1; size < last.size(); ++size) {
      const std::string cut = last.substr(0, size);
      EXPECT_THAT(found_in(start + cut), testing::EndsWith("unknown\n")) << cut;
      if (cut != "GL_OES_texture_float") {
        EXPECT_THAT(found_in(start + cut + '\n'), testing::EndsWith("unknown\n")) << cut;
      }
    }
    EXPECT_THAT(found_in(start + last), testing::EndsWith(", 2\n"));
  }
}

}  // namespace
}  // namespace glproof::import
