// No check depends on the GL state that another left behind.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "engine/check/gpu.hpp"
#include "engine/check/judge.hpp"
#include "host/native/backend/backend.hpp"
#include "host/native/session/native_host.hpp"
#include "probes/catalog/catalog.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

class Order : public testing::TestWithParam<std::string_view> {};

TEST_P(Order, AllChecksShuffledInOneContextGiveTheVerdictsOfTheProbes) {
  const Api api = *from_name<Api>(GetParam());
  const auto usual = report_of({"probe", "--api", std::string(name_of(api)), "--timeout", "120"}, driver::llvmpipe())
                         .contexts.at(0)
                         .checks;

  engine::Checks checks = catalog::checks();
  std::shuffle(checks.begin(), checks.end(), std::mt19937(static_cast<unsigned>(api)));
  for (const auto& [name, value] : driver::llvmpipe()) ::setenv(name.c_str(), value.c_str(), 1);
  const auto backend = native::open_backend({});
  gl::Driver driver(native::open_context(*backend, {}, api, gl::Purpose::checking), api, gl::Purpose::checking);
  native::NativeHost host;
  engine::Gpu gpu(driver, host);
  for (const engine::Check& check : checks) {
    const report::Check result = judge(check, gpu), &expected = usual.at(check.name());
    if (check.traits.depends_on_clock) continue;
    EXPECT_EQ(name_of(result.status), name_of(expected.status)) << check.name() << ": " << result.detail;
    EXPECT_EQ(result.value, expected.value) << check.name();
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Order, testing::Values("gl-core", "gl-compat", "gles1", "gles"));

}  // namespace
}  // namespace glproof::test
