#include <gtest/gtest.h>

#include "analysis/identity/identity.hpp"
#include "analysis/query/one_device.hpp"
#include "core/report/device.hpp"
#include "host/web/ledger/user_agent.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::web {
namespace {

std::string kept_of(const std::string& rest) {
  const report::System system = system_of("Mozilla/5.0 " + rest);
  return system.browser + " | " + system.os + " | " + system.model;
}

TEST(UserAgent, OnlyTheBrowserItsMajorVersionTheSystemAndTheModelAreKept) {
  const std::string engine = " AppleWebKit/537.36 (KHTML, like Gecko) ";
  EXPECT_EQ(kept_of("(Linux; Android 10; K)" + engine + "Chrome/131.0.0.0 Mobile Safari/537.36"),
            "Chromium 131 | Android | ");
  EXPECT_EQ(kept_of("(Linux; Android 11; moto g(30))" + engine + "SamsungBrowser/23.0 Chrome/115.0.0.0 Safari/537.36"),
            "Samsung Internet 23 | Android | moto g(30)");
  EXPECT_EQ(
      kept_of("(Linux; Android 9; Pixel 3 Build/PQ1A; wv)" + engine + "Version/4.0 Chrome/96.0.4664.45 Safari/537.36"),
      "Chromium 96 | Android | Pixel 3");
  EXPECT_EQ(kept_of("(Android 14; Mobile; rv:133.0) Gecko/133.0 Firefox/133.0"), "Firefox 133 | Android | ");
  EXPECT_EQ(kept_of("(iPhone; CPU iPhone OS 17_4 like Mac OS X)" + engine + "Version/17.4 Mobile/15E148 Safari/604.1"),
            "Safari 17 | iOS | ");
  EXPECT_EQ(kept_of("(Windows NT 10.0; Win64; x64)" + engine + "Chrome/131.0.0.0 Safari/537.36 Edg/131.0.2903.86"),
            "Edge 131 | Windows | ");
  EXPECT_EQ(kept_of("(X11; CrOS x86_64 14541.0.0)" + engine + "Chrome/131.0.0.0"), "Chromium 131 | ChromeOS | ");
  EXPECT_EQ(kept_of("(X11; Linux x86_64)" + engine + "Version/60.5 Safari/605.1.15"), "WebKitGTK | Linux | ");
  EXPECT_EQ(kept_of("Chrome/"), "Unknown browser |  | ");
}

identity::Identity in_browser(const std::string& browser, const std::string& renderer) {
  return identity::identify({.system = {.browser = browser}}, {.api = Api::webgl2,
                                                               .renderer = renderer,
                                                               .software = report::is_software_renderer(renderer),
                                                               .masked = report::is_masked_renderer(renderer)});
}

TEST(WebIdentity, TheBrowserIsPartOfIt) {
  const std::string adreno = "ANGLE (Qualcomm, Adreno (TM) 640, OpenGL ES 3.2)";
  const identity::Identity who = in_browser("Chromium 131", adreno);
  EXPECT_EQ(who.gpu, (identity::Gpu{"Qualcomm", "Adreno 640 in Chromium"}));
  EXPECT_EQ(who.driver_name(), "Chromium 131");
  EXPECT_EQ(in_browser("Chromium 132", adreno).gpu, who.gpu);
  EXPECT_NE(in_browser("Edge 131", adreno).gpu, who.gpu);
  EXPECT_EQ(in_browser("Edge 131", "ANGLE (Apple, ANGLE Metal Renderer: Apple M1, Unspecified Version)").gpu.name,
            "Apple M1 in Edge");
  EXPECT_EQ(in_browser("Chromium 156",
                       "ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)")
                .gpu,
            (identity::Gpu{"Software", "SwiftShader Device (Subzero) through ANGLE in Chromium"}));
}

TEST(WebIdentity, AMaskedRendererIsNeverHardwareOfThatName) {
  for (const char* renderer : {"Apple GPU", "Adreno (TM) 650, or similar"}) {
    const identity::Gpu gpu = in_browser("Firefox 133", renderer).gpu;
    EXPECT_FALSE(gpu.is_hardware()) << renderer;
    EXPECT_EQ(gpu.vendor, "Masked");
    EXPECT_TRUE(gpu.name.ends_with("(masked) in Firefox")) << gpu.name;
  }
}

bool is_promised(const char* check, Api api, const std::vector<std::string>& extensions = {}) {
  return catalog::find(check)->promised.holds(spec::capabilities_of(api, "WebGL", "", extensions));
}

TEST(WebPromises, FollowTheWebglTextsAndNotEs) {
  EXPECT_TRUE(is_promised("format/rgba8/render", Api::webgl1));
  EXPECT_FALSE(is_promised("format/rgba4/render", Api::webgl1));
  EXPECT_FALSE(is_promised("format/compressed_rgb8_etc2/store", Api::webgl2));
  EXPECT_TRUE(is_promised("format/compressed_rgb8_etc2/store", Api::webgl1, {"WEBGL_compressed_texture_etc"}));
  EXPECT_TRUE(is_promised("format/compressed_red_rgtc1/store", Api::webgl2, {"EXT_texture_compression_rgtc"}));
  EXPECT_FALSE(is_promised("format/compressed_red_rgtc1/npot", Api::webgl2, {"EXT_texture_compression_rgtc"}));
  EXPECT_TRUE(is_promised("format/rgba32f/render", Api::webgl1, {"OES_texture_float", "WEBGL_color_buffer_float"}));
  EXPECT_FALSE(is_promised("format/rgba32f/store", Api::webgl1, {"GL_OES_texture_float"}));
  EXPECT_FALSE(is_promised("glsl/310es", Api::webgl2));
}

TEST(WebNeeds, AnEsExtensionIsMetByItsCounterpartAndAnUnfinishedRunDecidesNothing) {
  const auto needs =
      query::parse_requirements(R"({"needs": [{"extension": "GL_OES_compressed_ETC1_RGB8_texture"}]})", "it");
  report::Report report{.source = "glproof",
                        .contexts = {{.api = Api::webgl2, .extensions = {{"WEBGL_compressed_texture_etc1"}}}}};
  EXPECT_EQ(query::answer_for(needs, report).outcome, query::Outcome::verified);
  report.contexts[0].extensions.emplace();
  EXPECT_EQ(query::answer_for(needs, report).outcome, query::Outcome::unmet);
  report.partial = true;
  EXPECT_EQ(query::answer_for(needs, report).outcome, query::Outcome::unknown);
}

}  // namespace
}  // namespace glproof::web
