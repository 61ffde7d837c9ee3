// The benchmarks of draw calls, streaming, compiling and loading are right on a sound driver, and can fail.
#include <algorithm>
#include <filesystem>

#include "bench_support.hpp"

namespace glproof::test {
namespace {

using report::Status;

const Words draws_and_streams{"draw/*/7x5", "stream/*/7x5"};
const Words loads{"load/*/rgba8/*/37x22", "load/*/compressed_rgb8_etc2/*/37x22", "load/*astc_5x4/*/37x22",
                  "load/*/compressed_signed_rg_rgtc2/*/37x22"};

TEST(Application, EachIsRightAtAnAwkwardSize) {
  expect_all(bench(draws_and_streams), 13, Status::pass);
  expect_all(bench(loads, driver::llvmpipe(), "gles"), 4, Status::pass);
  expect_all(bench({"compile/*/2x1"}, driver::softpipe()), 3, Status::pass);
}

TEST(Application, Es2RunsWhatItHas) {
  const Words offered{"draw/texture/*/7x5", "stream/in-place/*/7x5", "compile/small/*", "load/*/rgba8/*/37x22"};
  expect_all(bench(offered, driver::gl21(), "gles"), 4, Status::pass);
  expect_all(bench({"draw/uniform-buffer/*", "stream/persistent-ring/*"}, driver::gl21(), "gles"), 2,
             Status::unsupported, "needs ");
}

TEST(Application, OneLostDrawBreaksEach) {
  expect_all(bench(draws_and_streams, with_fault("lose-draws:53")), 13, Status::broken, ": expected ");
  expect_all(bench(loads, with_fault("lose-draws:53")), 4, Status::broken, ": expected ");
  expect_all(bench({"compile/*"}, with_fault("lose-draws:3")), 3, Status::broken, ": expected ");
}

TEST(Application, AChangeOfStateThatIsIgnoredBreaksItsPath) {
  for (const auto& [fault, path] : {std::pair{"ignore:glUniform4fv", "uniform"},
                                    {"ignore:glBlendFunc", "blend"},
                                    {"ignore:glBindVertexArray", "vertex-array"},
                                    {"drop-argument:glBindBufferRange", "uniform-buffer"}}) {
    expect_all(bench({std::string("draw/") + path + "/*/7x5"}, with_fault(fault), "gles"), 1, Status::broken,
               "step 1,");
  }
}

TEST(Application, AllOfAnUploadCounts) {
  expect_all(bench({"stream/orphan/*/7x5", "stream/in-place/*/7x5"}, with_fault("cut-uploads:1000")), 2,
             Status::broken);
  expect_all(bench({"stream/mapped-ring/*/7x5"}, with_fault("drop-argument:glMapBufferRange")), 1, Status::broken);
  expect_all(bench({"load/*/compressed_rgb8_etc2/*/36x20"}, with_fault("wrong-blocks:0x9274")), 1, Status::broken);
}

TEST(Application, AMiscompiledLineBreaksCompiling) {
  expect_all(bench({"compile/*"}, with_fault("shader:value.yzwx=value.zwxy")), 3, Status::broken, "step 1,");
}

TEST(Application, ANewProgramIsNeverInTheDriversCache) {
  const Folder cache;
  Environment environment = driver::llvmpipe();
  environment["MESA_SHADER_CACHE_DIR"] = cache.path();
  environment["MESA_SHADER_CACHE_DISABLE"] = "false";
  const auto files_added_by = [&](const std::string& filter) {
    const auto files = [&] {
      const std::filesystem::recursive_directory_iterator all(cache.path());
      return std::count_if(begin(all), end(all), [](const auto& entry) { return entry.is_regular_file(); });
    };
    const auto before = files();
    expect_all(bench({filter}, environment), 1, Status::pass);
    return files() - before;
  };
  files_added_by("compile/small/*");
  EXPECT_GE(files_added_by("compile/small/*"), 2 * 5);  // Both stages, in each of the fewest samples.
  files_added_by("compile/cached/*");
  EXPECT_EQ(files_added_by("compile/cached/*"), 0);
}

}  // namespace
}  // namespace glproof::test
