// The compute path's search, and its kernel for GPUs with subgroups.
#include "bench_support.hpp"

namespace glproof::test {
namespace {

using report::Status;

Benchmarks with_shuffles(const std::string& size, const std::string& fault, const std::string& pins = "lanes=8",
                         const std::string& api = "gl-core") {
  return bench({"life/compute/*/" + size}, with_fault(fault), api,
               {small_kernel(), "--pin=shuffle=1,fetch_texels=0," + pins});
}

TEST(Tuner, SettingsThatAreFastAndWrongCannotWin) {
  for (const int wrong : {0, 1}) {
    const auto results =
        bench({"life/compute/*/256x256"}, with_fault("lose-draw:#define FETCH_TEXELS " + std::to_string(wrong)),
              "gl-core", {small_kernel(), "--pin=shuffle=0"});
    expect_all(results, 1, Status::pass, "left out faster settings");
    EXPECT_EQ(results.begin()->second.settings.at("fetch_texels"), 1 - wrong);
  }
}

TEST(Shuffle, TheKernelIsRight) {
  // A row of quads is narrower than a subgroup, and then wider.
  expect_all(with_shuffles("128x45", "subgroups:8"), 1, Status::pass);
  expect_all(with_shuffles("1280x21", "subgroups:8", "by_columns=1", "gles"), 1, Status::pass);
  expect_all(with_shuffles("640x45", "subgroups:32", "lanes=32,generations=4,gate_inputs=3,keep_sums=1,prefetch=1"), 1,
             Status::pass);
}

TEST(Shuffle, CellsFromTheWrongLaneAreSeen) {
  expect_all(with_shuffles("640x45", "subgroups:8=1"), 1, Status::broken, ": expected ");
}

TEST(Shuffle, WhatItNeedsIsNamed) {
  expect_all(with_shuffles("640x45", "hide:GL_KHR_shader_subgroup"), 1, Status::unsupported, "GL_KHR_shader_subgroup");
  expect_all(with_shuffles("640x45", "subgroups:16"), 1, Status::skipped, "lanes=16");
  expect_all(with_shuffles("600x45", "subgroups:8"), 1, Status::skipped, "multiple of 128");
}

}  // namespace
}  // namespace glproof::test
