// The checks of the probes `fragment`, `buffer`, `draw` and `compute` can fail, and do so alone.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/base/glob.hpp"
#include "engine/check/gpu.hpp"
#include "engine/check/judge.hpp"
#include "host/native/backend/backend.hpp"
#include "host/native/session/native_host.hpp"
#include "probes/probes.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

/// Of the checks that `among` selects, the fault must break those that `victims` selects, and the rest must pass.
struct PipelineFaultRow {
  const char *title, *fault;
  Words victims, among;
  const char* api = "gl-core";
  Environment (*driver)() = driver::llvmpipe;
};

void PrintTo(const PipelineFaultRow& given, std::ostream* stream) { *stream << given.title; }

const std::vector<PipelineFaultRow> pipeline_fault_rows{
    {"DestinationAlpha", "replace-state:0x304=0x302", {"*/dst-alpha"}, {"fragment/blend-factor/*"}},
    {"ReverseSubtract", "replace-state:0x800B=0x800A", {"*/reverse-subtract"}, {"fragment/blend-equation/*"}, "gles1"},
    {"SoftLight", "replace-state:0x929C=0x929B", {"*/soft-light"}, {"fragment/blend-advanced/*light"}},
    {"SecondSource", "replace-state:0x88F9=0x300", {"*dual-source"}, {"fragment/blend-dual-source", "*/blend-order"}},
    {"EachTarget", "ignore:glBlendFunci", {"*each-target"}, {"fragment/blend-each-target", "fragment/blend-separate"}},
    {"Equality", "replace-state:0x206=0x204", {"*/gequal"}, {"fragment/depth-test/*", "fragment/stencil-test/*"}},
    {"WrappingWithoutShaders",
     "replace-state:0x8507=0x1E02",
     {"*/incr-wrap"},
     {"fragment/stencil-op/*"},
     "gl-compat",
     driver::gl14},
    {"Xor", "replace-state:0x1506=0x1507", {"*/xor"}, {"fragment/logic-op/*or"}},
    {"DepthMask", "ignore:glDepthMask", {"*/depth-mask"}, {"fragment/depth-mask", "fragment/depth-range"}},
    {"SlopeFactor", "drop-argument:glPolygonOffset", {"*/polygon-offset"}, {"*/polygon-offset", "*/depth-range"}},
    {"ColorMask", "ignore:glColorMask", {"*-mask"}, {"*/color-mask", "fault/msaa-colour-mask", "*/stencil-masks"}},
    {"FrontFace",
     "ignore:glFrontFace",
     {"*/cull", "*/front-facing"},
     {"*/cull", "*/front-facing", "*/stencil-two-sided"}},

    {"UniformBufferOffset",
     "drop-argument:glBindBufferRange",
     {"buffer/uniform/*", "buffer/uniform-range", "fault/ubo-*", "buffer/storage/*", "buffer/feedback/range"},
     {"buffer/uniform*", "fault/ubo-*", "buffer/storage/*", "buffer/feedback/*", "buffer/vertex/*"},
     "gles"},
    {"SubDataOffset",
     "drop-argument:glBufferSubData",
     {"*/sub-data", "*/immutable"},
     {"buffer/vertex/*", "buffer/index/*"}},
    {"SubDataOffsetInEs1", "drop-argument:glBufferSubData", {"*/sub-data"}, {"buffer/vertex/*"}, "gles1"},
    {"NamedOffset",
     "drop-argument:glNamedBufferSubData",
     {"*/named-sub-data", "*/named-immutable"},
     {"buffer/texture/*"}},
    {"CopyOffset", "drop-argument:glCopyBufferSubData", {"*/copy"}, {"buffer/indirect/*"}},
    {"MappingOffset", "drop-argument:glMapBufferRange", {"*/map-range"}, {"buffer/read/*", "buffer/vertex/map-range"}},
    {"RowMajor", "shader:row_major=column_major", {"*layout/*", "fault/*"}, {"buffer/uniform-*", "fault/row-major-*"}},
    {"Pausing", "ignore:glPauseTransformFeedback", {"*-resume"}, {"buffer/feedback/*", "fault/feedback-*"}},

    {"IndexOffset",
     "drop-argument:glDrawElements",
     {"*/elements"},
     {"draw/call/*", "draw/index/*"},
     "gles",
     driver::gl21},
    {"BaseVertex",
     "drop-argument:glDrawElementsBaseVertex",
     {"*/elements-base-vertex", "fault/*"},
     {"draw/call/*", "fault/vertex-id-base"}},
    {"CommandOffset", "drop-argument:glDrawElementsIndirect", {"*/elements-indirect"}, {"draw/call/*"}, "gles"},
    {"Normalizing", "drop-argument:glVertexAttribPointer", {"*-normalized"}, {"draw/attribute/*short*"}},
    {"LineLoop", "replace-state:2=3", {"*/line-loop"}, {"draw/primitive/*"}, "gl-compat", driver::gl14},
    {"Fan", "replace-state:6=5", {"*/triangle-fan"}, {"draw/primitive/*"}, "gles1"},
    {"RestartIndex", "ignore:glPrimitiveRestartIndex", {"*/chosen-index"}, {"draw/restart/*"}},
    {"BindingOffset", "drop-argument:glBindVertexBuffer", {"*-binding"}, {"draw/*vertex-array", "draw/vertex-binding"}},
    {"NamedBindingOffset", "drop-argument:glVertexArrayVertexBuffer", {"*/named-*"}, {"draw/*vertex-array"}},

    {"DispatchOffset", "drop-argument:glDispatchComputeIndirect", {"*/indirect"}, {"compute/dispatch/*"}},
    {"ThirdDimension", "shader:id.z * extent.y=0u", {"*/dispatch/*"}, {"compute/dispatch/*", "compute/inputs"}},
    {"MissingBarriers", "shader:  barrier();=", {"*/group-barrier"}, {"compute/group-barrier", "compute/inputs"}},
    {"ImageAtomics", "shader:imageAtomicMin=imageAtomicMax", {"*/image"}, {"compute/atomic*"}, "gles"},
    {"ImageLayer",
     "drop-argument:glBindImageTexture",
     {"*-layers/*"},
     {"compute/image-layers/*", "compute/image/r32*"}},
    {"OneImageFormatOfAProgram", "replace-state:0x881A=0x8058", {"*/rgba16f"}, {"compute/image/rgba*f"}},
};

report::ByName<report::Check> probe_with(const char* fault, const Words& globs, const char* api,
                                         const Environment& driver = driver::llvmpipe()) {
  Words arguments{"probe", "--api", api};
  for (const std::string& glob : globs) arguments.insert(arguments.end(), {"--filter", glob});
  auto results = report_of(arguments, with_fault(fault, driver)).contexts.at(0).checks;
  std::erase_if(results, [](const auto& entry) { return entry.second.status == report::Status::unsupported; });
  return results;
}

class PipelineFault : public testing::TestWithParam<PipelineFaultRow> {};

// drivers_test.cpp shows that the victims pass without the fault.
TEST_P(PipelineFault, BreaksItsChecksAndNoOthers) {
  const PipelineFaultRow& given = GetParam();
  std::size_t victims = 0;
  const auto results = probe_with(given.fault, given.among, given.api, given.driver());
  for (const auto& entry : results) {
    const bool is_victim =
        std::ranges::any_of(given.victims, [&](auto& glob) { return matches_glob(glob, entry.first); });
    EXPECT_EQ(name_of(entry.second.status), is_victim ? "broken" : "pass")
        << entry.first << ": " << entry.second.detail;
    victims += is_victim ? 1 : 0;
  }
  EXPECT_GE(victims, given.victims.size());
  EXPECT_LT(victims, results.size());
}

INSTANTIATE_TEST_SUITE_P(Each, PipelineFault, testing::ValuesIn(pipeline_fault_rows));

engine::Checks pipeline_checks() {
  return engine::joined({probes::fragment_probe().checks, probes::buffer_probe().checks, probes::draw_probe().checks,
                         probes::compute_probe().checks});
}

// Between them, these two APIs offer every check but those of ES 1's own types.
TEST(PipelineFaults, EveryCheckLooksAtWhatTheDriverGave) {
  Words by_pixels, by_dispatch, by_reading, on_es{"fault/version-macro-stuck", "fault/norm16-*", "fault/etc1-*"};
  for (const engine::Check& check : pipeline_checks()) {
    const std::string_view topic = check.id.axis("topic");
    const bool reads_words = check.id.family() == "compute" && topic != "memory-barrier";
    (reads_words ? by_dispatch : topic == "read" ? by_reading : by_pixels).push_back(check.name());
  }
  const auto expect_broken = [](const char* fault, const Words& names, const char* api, std::size_t not_offered) {
    const auto results = probe_with(fault, names, api);
    EXPECT_EQ(results.size() + not_offered, names.size()) << fault;
    for (const auto& [name, result] : results) EXPECT_EQ(name_of(result.status), "broken") << name;
  };
  expect_broken("ignore:glReadPixels", by_pixels, "gl-compat", on_es.size() + 2);
  expect_broken("ignore:glReadPixels", on_es, "gles", 0);
  expect_broken("ignore:glReadPixels", {"*/fixed-function-array/byte", "*/fixed-function-array/fixed"}, "gles1", 0);
  expect_broken("cut-uploads:256", by_reading, "gl-core", 0);
  std::erase(by_dispatch, "compute/dispatch/indirect");  // It has a row above.
  expect_broken("ignore:glDispatchCompute", by_dispatch, "gl-core", 0);
}

TEST(PipelineFaults, AWorkaroundAvoidsWhatFails) {
  for (const auto& [fault, name] : {std::pair{"drop-argument:glBindBufferRange", "fault/ubo-offset-ignored"},
                                    {"drop-argument:glDrawArrays", "fault/draw-arrays-first"},
                                    {"drop-argument:glDrawElementsBaseVertex", "fault/vertex-id-base"},
                                    {"drop-argument:glDrawElementsIndirect", "fault/indexed-indirect"},
                                    {"replace-state:0x929A=0x9294", "fault/advanced-blend"},
                                    {"replace-state:0x88FA=0x301", "fault/dual-source"},
                                    {"shader:row_major=column_major", "fault/row-major-matrices"},
                                    {"ignore:glColorMask", "fault/msaa-colour-mask"}}) {
    const report::Check result = probe_with(fault, {name}, "gles").at(name);
    EXPECT_EQ(name_of(result.status), "broken") << name;
    EXPECT_EQ(result.workaround_cures, true) << name;
  }
}

class PipelineWorkarounds : public testing::TestWithParam<Api> {};

TEST_P(PipelineWorkarounds, PassOnASoundDriver) {
  for (const auto& [name, value] : driver::llvmpipe()) ::setenv(name.c_str(), value.c_str(), 1);
  const auto backend = native::open_backend({});
  constexpr gl::Purpose purpose = gl::Purpose::checking;
  gl::Driver driver(native::open_context(*backend, {}, GetParam(), purpose), GetParam(), purpose);
  native::NativeHost host;
  engine::Gpu gpu(driver, host);
  engine::Checks faults = pipeline_checks();
  std::erase_if(faults, [&](auto& check) { return !check.known_fault || !check.is_offered(driver.capabilities()); });
  EXPECT_GE(faults.size(), 43);
  for (engine::Check& check : faults) {
    check.run = check.known_fault.value().workaround;
    const report::Check result = judge(check, gpu);
    EXPECT_EQ(name_of(result.status), "pass") << check.name() << ": " << result.detail;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, PipelineWorkarounds, testing::Values(Api::gl_compat, Api::gles));

}  // namespace
}  // namespace glproof::test
