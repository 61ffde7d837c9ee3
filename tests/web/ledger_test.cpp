#include "host/web/ledger/ledger.hpp"

#include <gmock/gmock.h>

#include <random>

namespace glproof::web {
namespace {

using report::Status;

engine::Event result(const std::string& name, Status status = Status::pass) {
  return engine::Named<report::Check>{name, {{status}}};
}

Ledger started(const std::vector<std::string>& plan) {
  Ledger ledger("", {}, false);
  ledger.take(report::Context{.api = Api::webgl2, .renderer = "GPU"});
  ledger.take(engine::Plan{plan});
  return ledger;
}

TEST(Ledger, BlamesTheFirstResultOwedAndOnlyOnce) {
  Ledger ledger = started({"a", "b", "c"});
  ledger.take(result("a"));
  ledger.take(ledger.blame(Status::crash, "killed").value_or(engine::Alive{}));
  EXPECT_EQ(ledger.report().contexts[0].checks.at("b").status, Status::crash);
  EXPECT_FALSE(ledger.blame(Status::crash, "killed"));
  EXPECT_EQ(ledger.stage()->last, "b");
  EXPECT_TRUE(ledger.report().partial);
}

TEST(Ledger, AnApiThatIsMissingOwesNothing) {
  Ledger ledger("", {}, true);
  ledger.take(engine::Missing{Api::webgl2, "too old"});
  EXPECT_EQ(ledger.stage()->api, Api::webgl1);
  ledger.take(engine::Missing{Api::webgl1, "too old"});
  EXPECT_EQ(ledger.stage(), nullptr);
  EXPECT_EQ(ledger.report().missing_contexts.size(), 2);
}

TEST(Ledger, ARefusalAfterACrashIsNoMissingApi) {
  Ledger ledger = started({"a"});
  ledger.take(result("a", Status::crash));
  ledger.take(engine::Missing{Api::webgl1, "blocked"});
  EXPECT_THAT(ledger.obstacle(), testing::HasSubstr("no more"));
  EXPECT_TRUE(ledger.report().missing_contexts.empty());
  EXPECT_TRUE(ledger.report().partial);
}

TEST(Ledger, KeepsOutTheResultsOfAnotherRenderer) {
  Ledger ledger = started({"a", "b"});
  ledger.take(result("a", Status::crash));
  ledger.take(report::Context{.api = Api::webgl2, .renderer = "SwiftShader"});
  ledger.take(engine::Plan{{"b"}});
  ledger.take(result("b"));
  EXPECT_THAT(ledger.obstacle(), testing::HasSubstr("SwiftShader"));
  EXPECT_FALSE(ledger.report().contexts[0].checks.contains("b"));
}

TEST(Ledger, HoweverARunIsCutUpEachCheckGetsOneResult) {
  std::mt19937 random(14);
  for (int trial = 0; trial < 200; ++trial) {
    const std::vector<std::string> names{"a", "b", "c", "d", "e", "f"};
    Ledger ledger("", {}, false);
    while (const Ledger::Stage* stage = ledger.stage()) {
      const std::vector<std::string> rest(names.begin() + static_cast<int>(stage->done), names.end());
      ledger.take(report::Context{.api = stage->api});
      ledger.take(engine::Plan{rest});
      const std::size_t delivered = random() % (rest.size() + 1);
      for (std::size_t i = 0; i < delivered; ++i) ledger.take(result(rest[i]));
      const auto blamed = ledger.blame(Status::timeout, "");
      ASSERT_EQ(blamed.has_value(), delivered < rest.size());
      if (blamed && random() % 2 == 0) ledger.take(*blamed);
    }
    const report::Report report = ledger.report();
    ASSERT_FALSE(report.partial);
    ASSERT_EQ(report.contexts.size(), 2);
    for (const report::Context& context : report.contexts) ASSERT_EQ(context.checks.size(), names.size());
  }
}

}  // namespace
}  // namespace glproof::web
