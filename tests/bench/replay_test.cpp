// Legs that are compared on the GPU must be as well checked as those that the CPU reads.
#include "bench_support.hpp"

namespace glproof::test {
namespace {

using report::Status;
using testing::HasSubstr;

const std::string blur = "blur/classic/rgba8/nearest/40x40", compute = "life/compute/none/none/40x40";
const std::string wrong_end = "the end of a later leg: expected that of the first";

/// What glproof-bench prints. It goes on until it finds something wrong, so the fault strikes on a slow machine too.
std::string run_until_broken(const std::string& name, const std::string& fault,
                             const Environment& environment = driver::llvmpipe(), const std::string& api = "gl-core") {
  return run({binary("glproof-bench"), "--egl-library", faulty_driver(), "--api", api, "--filter", name, small_kernel(),
              "--pin=fetch_texels=1,shuffle=0", "--benchmark_min_time=10"},
             with_fault(fault, environment))
      .out;
}

TEST(Replay, EveryWorkloadRepeatsItselfOnAGpu) {
  Words filters = life_paths("40x24");
  for (const char* start : {"life/*/r8ui", "life/*/rgba16i", "life/*/srgb8_alpha8", "blur/*/rgba8/linear",
                            "heat/*/rgba32f", "sample/*/rgba8/trilinear", "swap", "upload/pbo/rgba8",
                            "readback/pbo/rgba8", "scene/life", "scene/starfield"}) {
    filters.push_back(start + std::string("*/40x24"));
  }
  expect_all(bench(filters, with_fault("renderer:Some GPU"), "gl-core", {small_kernel()}), 16, Status::pass);
}

TEST(Replay, OneLostPassInThousandsIsSeen) {
  Words names = life_paths("40x40");
  for (const char* start : {"heat/*/rgba16f/*", "sample/*/rgba8/linear", "swap/draw-buffers/*", "upload/direct/rgba8/*",
                            "readback/direct/rgba8/*", "scene/swirl/*"}) {
    names.push_back(start + std::string("/40x40"));
  }
  for (const std::string& name : names)
    EXPECT_THAT(run_until_broken(name, "lose-draw:=3001"), HasSubstr("broken: ")) << name;
}

TEST(Replay, TheLostPassMayBeTheOneThatReadsTheSeedOrTheLast) {
  // A leg of blur has 24 passes, one of sample 254, and one of this kernel 128.
  for (const char* fault : {"lose-draw:CENTRE=48", "lose-draw:CENTRE=49"})
    EXPECT_THAT(run_until_broken(blur, fault), HasSubstr(wrong_end));
  EXPECT_THAT(run_until_broken("sample/*/rgba8/nearest/40x40", "lose-draw:stripes=509"), HasSubstr("broken: "));
  for (const char* fault : {"lose-draw:strip_rows=256", "lose-draw:strip_rows=257"})
    EXPECT_THAT(run_until_broken(compute, fault), HasSubstr(wrong_end));
}

TEST(Replay, ALostComparisonIsSeen) {
  for (const std::string& name : {blur, compute}) {
    EXPECT_THAT(run_until_broken(name, "lose-draw:differs=3"),
                HasSubstr("the count of comparisons on the GPU: expected"));
  }
}

TEST(Replay, AComparisonThatCannotFailIsSeen) {
  const std::string blind = "comparison of 0 with 1: expected different";
  EXPECT_THAT(run_until_broken(blur, "shader:TEXTURE(answer=TEXTURE(state"), HasSubstr(blind));
  EXPECT_THAT(run_until_broken(compute, "shader:answer[index]=state[index]"), HasSubstr(blind));
}

TEST(Replay, AUsersShaderIsHeldToItsFirstLegHoweverShort) {
  const Folder folder;
  const std::string shader = folder / "mine.frag", picture = folder / "right.png";
  write_file(shader,
             "void mainImage(out vec4 c, vec2 p) { float creeping = 0.01; c = texture(iChannel0, p) + creeping; }");
  for (const char* frames : {"1", "2", "20"}) {
    ASSERT_EQ(
        glproof({"render", shader, "--size", "8x8", "--frames", frames, "-o", picture}, driver::llvmpipe()).status, 0);
    const Words options{"--api", "gles",     "--size", "8x8",      "--frames",
                        frames,  "--expect", picture,  "--filter", "*/rgba32f/linear/*"};
    Words right{"shader", shader},
        until_broken{binary("glproof-bench"),  "--egl-library", faulty_driver(), "--shader", shader, "--name", "mine",
                     "--benchmark_min_time=10"};
    for (Words* command : {&right, &until_broken}) command->insert(command->end(), options.begin(), options.end());
    expect_all(report_of(right, with_fault("renderer:Some GPU")).contexts.at(0).benchmarks, 1, Status::pass);
    EXPECT_THAT(run(until_broken, with_fault("lose-draw:creeping=401")).out, HasSubstr(wrong_end)) << frames;
  }
}

TEST(Replay, AnOldCardHasItToo) {
  for (const char* api : {"gl-compat", "gles"}) {
    expect_all(bench({blur}, with_fault("renderer:Some GPU", driver::gl21()), api), 1, Status::pass);
    EXPECT_THAT(run_until_broken(blur, "lose-draw:CENTRE=49", driver::gl21(), api), HasSubstr(wrong_end));
    EXPECT_THAT(run_until_broken(blur, "lose-draw:differs=3", driver::gl21(), api), HasSubstr("count of comparisons"));
  }
}

}  // namespace
}  // namespace glproof::test
