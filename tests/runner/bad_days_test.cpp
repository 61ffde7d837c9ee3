#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "host/native/system/files.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The statuses of `store` in r16f, rg16f, rgb16f and rgba16f, which run in that order.
Words statuses_under(const std::string& fault, const std::string& timeout = "60") {
  const auto report = report_of({"probe", "--api", "gl-core", "--filter", "format/r*16f/store", "--timeout", timeout},
                                with_fault(fault));
  Words statuses;
  for (const auto& [name, check] : report.contexts.at(0).checks) statuses.emplace_back(name_of(check.status));
  return statuses;
}

const std::string in_rg16f = ":0x822F";

TEST(BadDay, ACrashCostsOneResult) {
  EXPECT_EQ(statuses_under("crash" + in_rg16f), (Words{"pass", "crash", "pass", "pass"}));
}

TEST(BadDay, AHangCostsOneResult) {
  EXPECT_EQ(statuses_under("hang" + in_rg16f, "4"), (Words{"pass", "timeout", "pass", "pass"}));
}

TEST(BadDay, ALostContextSpoilsNoLaterVerdict) {
  EXPECT_EQ(statuses_under("lose-context" + in_rg16f), (Words{"pass", "crash", "pass", "pass"}));
}

TEST(BadDay, ADriverThatPrintsCostsNothing) { EXPECT_EQ(statuses_under("chatter" + in_rg16f), Words(4, "pass")); }

TEST(BadDay, ACrashInEveryCheckStillEnds) { EXPECT_EQ(statuses_under("crash:glDrawArrays"), Words(4, "crash")); }

/// Starts glproof on a driver that hangs in the second check, and signals it once that child has had time to get there.
Outcome signalled_in_a_hang(const std::string& signal, const Folder& folder) {
  const std::string script = R"(
    "$1" probe --api gl-core --filter 'format/r*16f/store' --egl-library "$2" -o "$3" & parent=$!
    until child=$(pgrep -P $parent glproof-formats) && grep -q pause /proc/$child/wchan; do sleep 0.05; done 2>/dev/null
    sleep 0.2; kill -$4 $parent; wait $parent; status=$?
    for try in $(seq 100); do ps -o stat= -p $child | grep -qv Z || exit $status; sleep 0.05; done
    echo the child lives)";
  return run({"bash", "-c", script, "-", binary("glproof"), faulty_driver(), folder / "report.json", signal},
             with_fault("hang" + in_rg16f));
}

TEST(BadDay, CtrlCKeepsTheResultsSoFarAndLeavesNoChild) {
  const Folder folder;
  EXPECT_EQ(signalled_in_a_hang("INT", folder).status, 130);
  const report::Report report = report::load(folder / "report.json");
  EXPECT_TRUE(report.partial);
  EXPECT_THAT(report.contexts.at(0).checks, testing::ElementsAre(testing::Key("format/r16f/store")));
}

TEST(BadDay, AKilledRunnerLeavesNoChild) { EXPECT_EQ(signalled_in_a_hang("KILL", Folder()).status, 137); }

TEST(BadDay, NoDriverGivesExitThreeAndARemedy) {
  const Folder folder;
  const Outcome no_vendor =
      glproof({"probe", "-o", folder / "report.json"}, {{"__EGL_VENDOR_LIBRARY_FILENAMES", folder / "none.json"}});
  EXPECT_EQ(no_vendor.status, 3);
  EXPECT_THAT(no_vendor.err, HasSubstr("__EGL_VENDOR_LIBRARY_FILENAMES is set"));
  EXPECT_FALSE(std::filesystem::exists(folder / "report.json"));
  const Outcome no_library = glproof({"devices", "--egl-library", folder / "none.so"});
  EXPECT_EQ(no_library.status, 3);
  EXPECT_THAT(no_library.err, HasSubstr("none.so"));
}

TEST(BadDay, HostileDriverStringsStayText) {
  const Folder folder;
  const Outcome outcome =
      glproof({"run", "--api", "gles", "--filter", "fbo/depth", "--egl-library", faulty_driver(), "-o", folder.path()},
              with_fault("renderer:\xff\x1b[2J</script><b>"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(report::load(folder / "report.json").contexts.at(0).renderer, "\xef\xbf\xbd\x1b[2J</script><b>");
  EXPECT_THAT(read_file(folder / "index.html"), Not(HasSubstr("</script><b>")));
}

TEST(BadDay, BadUsageIsRefusedBeforeAnyWork) {
  const Folder folder;
  for (const auto& [arguments, message] :
       std::vector<std::pair<Words, std::string>>{{{"probe", "--api", "vulkan"}, "gl-core"},
                                                  {{"probe", "--filter", "fbo/dept"}, "the nearest check is fbo/depth"},
                                                  {{"probe", "--timeout", "0"}, "--timeout"},
                                                  {{"probe", "-o", folder.path()}, "cannot write: Is a directory"},
                                                  {{"probe", "--device", "absent"}, "fits no device; choose from 0"}}) {
    const Outcome outcome = glproof(arguments, driver::llvmpipe());
    EXPECT_EQ(outcome.status, 2) << arguments[1];
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.out, "");
  }
}

}  // namespace
}  // namespace glproof::test
