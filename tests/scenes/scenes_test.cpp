// tests/probes runs each scene's check on each driver, and with a fault of its own.
#include <gmock/gmock.h>

#include <algorithm>

#include "../bench/bench_support.hpp"
#include "bench/scenes/scene.hpp"
#include "host/native/image/image.hpp"

namespace glproof::test {
namespace {

using report::Status;
using testing::HasSubstr;

const std::size_t scene_count = scenes::scene_names().size();

reference::Bitmap rendered(Words arguments, const std::string& extension = ".png",
                           const Environment& driver = driver::llvmpipe()) {
  const Folder folder;
  arguments.insert(arguments.begin(), {"render", "-o", folder / ("picture" + extension)});
  const Outcome outcome = glproof(arguments, driver);
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return image::load(folder / ("picture" + extension));
}

TEST(Scenes, EachIsRightAtAnAwkwardSizeFrameAfterFrame) {
  expect_all(bench({"scene/*/75x131"}, driver::llvmpipe(), "gles"), scene_count, Status::pass);
}

TEST(Scenes, OneLostDrawLeavesNoSpeed) {
  expect_all(bench({"scene/*/200x120"}, with_fault("lose-draws:7")), scene_count, Status::broken, "frame");
}

TEST(Scenes, OneWrongPixelBreaksEachAndTheEvidenceIsSmall) {
  const auto checks =
      report_of({"probe", "--api", "gles", "--filter", "scene/*"}, with_fault("wrong-pixels")).contexts.at(0).checks;
  EXPECT_EQ(checks.size(), scene_count);
  for (const auto& [name, check] : checks) {
    EXPECT_THAT(check.detail, HasSubstr("pixel 0,0: expected")) << name;
    const report::Images images = check.images.value_or(report::Images{});
    EXPECT_THAT(images.difference, testing::StartsWith("iVBORw0KGgo"));
    EXPECT_NE(images.expected, images.observed);
    EXPECT_LT(images.expected.size() + images.observed.size() + images.difference.size(), 200000);
  }
}

TEST(Scenes, AreTimedOnlyWhenAFilterAsks) {
  EXPECT_THAT(glproof({"bench", "--list"}, driver::llvmpipe()).out, testing::Not(HasSubstr("scene/")));
  EXPECT_EQ(glproof({"bench", "--list", "--filter", "scene/wave/*"}, driver::llvmpipe()).out,
            "scene/wave/rgba8/none/1280x720\n");
}

TEST(Render, TheGreenTriangleIsAtTheTopLeftOfEitherKindOfFile) {
  const reference::Bitmap png = rendered({"primitives", "--size", "301x200"});
  EXPECT_EQ(png.size, (Size{301, 200}));
  EXPECT_EQ(png.at(50, 150), glm::u8vec3(0, 255, 0));
  EXPECT_EQ(rendered({"PRIMITIVES", "--size", "301X200"}, ".bmp").texels, png.texels);
}

TEST(Render, ASmallFadeStallsInEightBitsAndNotInHalfFloats) {
  const auto count_trails = [](const char* fade, const char* format) {
    // Long after this soup has settled. Blue is 25 where nothing is left, and 175 for a fresh trail.
    const auto picture =
        rendered({"life", "--size", "300x200", "--time", "900", "--fade", fade, "--texture-format", format});
    return std::ranges::count_if(picture.texels, [](glm::u8vec3 pixel) { return pixel.b > 100 && pixel.r < 100; });
  };
  EXPECT_GT(count_trails("0.001", "rgba8"), 30000);
  EXPECT_LT(count_trails("0.001", "rgba16f"), 3000);
  EXPECT_LT(count_trails("0.002", "rgba8"), 3000);
}

TEST(Render, TheUsersImageIsShownTheRightWayUpByShaderAndByFixedFunction) {
  const Folder folder;
  image::save(reference::generate({301, 203},
                                  [](int x, int y) { return glm::u8vec3(x < 150 ? 255 : 0, y < 100 ? 255 : 0, 7); }),
              folder / "quarters.bmp");
  const Words texture{"texture",          "--size", "200x100", "--image", folder / "quarters.bmp",
                      "--texture-filter", "linear", "--wrap",  "clamp"};
  for (const auto& picture : {rendered(texture), rendered(texture, ".png", driver::gl14()),
                              rendered({"lens", "--size", "200x100", "--image", folder / "quarters.bmp"})}) {
    EXPECT_EQ(picture.at(10, 10), glm::u8vec3(255, 255, 7));
    EXPECT_EQ(picture.at(10, 90), glm::u8vec3(255, 0, 7));
    EXPECT_EQ(picture.at(190, 10), glm::u8vec3(0, 255, 7));
  }
}

TEST(Render, TheBlackHoleIsAtThePointer) {
  const auto picture = rendered({"gravity", "--size", "200x100", "--pointer", "0.2,0.7"});
  EXPECT_EQ(picture.at(40, 70), glm::u8vec3(0));
  EXPECT_NE(picture.at(124, 58), glm::u8vec3(0));
}

TEST(Render, BadInputIsNamedAndNothingIsWritten) {
  const Folder folder;
  write_file(folder / "cut.png", image::encode_png(reference::Bitmap({50, 50}, glm::u8vec3(9))).substr(0, 90));
  for (auto [arguments, message] : std::vector<std::pair<Words, std::string>>{
           {{"lazer"}, "the nearest scene is laser"},
           {{"lens", "--image", folder / "cut.png"}, "cut.png: the image is truncated"},
           {{"lens", "--size", "100000x10"}, "100000x10 is too large for this device's limit of 16384 a side"},
           {{"lens", "--size", "big"}, "expected WxH, found big"},
           {{"lens", "--api", "gles1"}, "lens: this driver cannot draw it"},
           {{"lens", "--fade", "0.1"}, "--fade applies only to life"},
           {{"life", "--fade", "nan"}, "expected a number from 0 to 1"},
           {{"life", "--grid", "99999x9"}, "life: too large"},
           {{"life", "--texture-format", "rgba16g"}, "the nearest is rgba16"}}) {
    arguments.insert(arguments.begin(), {"render", "-o", folder / "out.png"});
    const Outcome outcome = glproof(arguments, driver::llvmpipe());
    EXPECT_EQ(outcome.status, 2) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_THAT(glproof({"render", "life", "-o", folder / "out.gif"}).err,
              HasSubstr("out.gif: the name must end in .png or .bmp"));
  EXPECT_FALSE(std::filesystem::exists(folder / "out.png"));
}

TEST(Render, ADriverThatDiesOrHangsIsReported) {
  const Folder folder;
  const auto errors = [&](const char* fault, const char* timeout) {
    return glproof({"render", "lens", "-o", folder / "out.png", "--timeout", timeout, "--egl-library", faulty_driver()},
                   with_fault(fault))
        .err;
  };
  EXPECT_THAT(errors("crash:glDrawArrays", "100"), HasSubstr("lens: the process died of signal"));
  EXPECT_THAT(errors("hang:glDrawArrays", "1"), HasSubstr("lens: no answer within the time-out"));
}

}  // namespace
}  // namespace glproof::test
