#pragma once

#include <gmock/gmock.h>

#include <string>

#include "support/support.hpp"

namespace glproof::test {

using Benchmarks = report::ByName<report::Benchmark>;

/// The results of `glproof bench` in one API. `more` are further arguments.
inline Benchmarks bench(const Words& filters, const Environment& environment = driver::llvmpipe(),
                        const std::string& api = "gl-core", Words more = {}) {
  more.insert(more.begin(), {"bench", "--api", api});
  for (const std::string& filter : filters) more.insert(more.end(), {"--filter", filter});
  return report_of(more, environment).contexts.at(0).benchmarks;
}

/// Holds that there are `count` results, all with this status, and that they have a speed only if they passed.
inline void expect_all(const Benchmarks& results, std::size_t count, report::Status status,
                       const std::string& in_detail = "") {
  EXPECT_EQ(results.size(), count);
  for (const auto& [name, result] : results) {
    EXPECT_EQ(name_of(result.status), name_of(status)) << name << ": " << result.detail;
    EXPECT_THAT(result.detail, testing::HasSubstr(in_detail)) << name;
    EXPECT_EQ(result.items_per_second.has_value(), status == report::Status::pass) << name;
  }
}

inline Words life_paths(const std::string& size) {
  return {"life/classic/rgba8/nearest/" + size, "life/packed/*/" + size, "life/compute/*/" + size};
}

/// Pins all but `shuffle` and `fetch_texels`, for a compute kernel that compiles quickly.
inline std::string small_kernel() {
  return "--pin=generations=2,rows=16,lanes=8,unroll=2,gate_inputs=2,keep_sums=0,prefetch=0,by_columns=0";
}

/// Every technique that is not Life, in one format.
inline Words other_workloads(const std::string& size) {
  Words filters;
  for (const char* start :
       {"copy/*/rgba8", "blur/*/rgba8", "heat/*/rgba16f", "sample/*/rgba8", "swap", "upload", "readback"}) {
    filters.push_back(start + ("/*/" + size));
  }
  return filters;
}
inline constexpr std::size_t other_workload_count = 19;

}  // namespace glproof::test
