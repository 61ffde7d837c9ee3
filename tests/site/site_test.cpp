#include <gmock/gmock.h>

#include "analysis/store/store.hpp"
#include "host/native/system/files.hpp"
#include "site/folder/folder.hpp"
#include "site/page.hpp"
#include "support/support.hpp"

// What the page does in a browser is tested in tests/browser.
namespace glproof::site {
namespace {

namespace fs = std::filesystem;

fs::path report_with(const test::Folder& folder, const std::string& renderer, const std::string& detail) {
  const report::Context context{.renderer = renderer, .checks = {{"glsl/330", {{report::Status::broken, detail}}}}};
  return test::put_in_store({.source = "glproof", .contexts = {context}}, folder / "store");
}

std::ptrdiff_t entries_in(const std::string& folder) {
  return std::distance(fs::directory_iterator(folder), fs::directory_iterator());
}

TEST(Site, OneReportMakesOneFileAndLeavesTheRestAlone) {
  const test::Folder folder;
  write_file(folder / "site/notes.txt", "mine");
  write_site({{report_with(folder, "Rocket", "the evidence")}}, folder / "site");
  EXPECT_EQ(entries_in(folder / "site"), 2);
  EXPECT_THAT(read_file(folder / "site/index.html"), testing::HasSubstr("the evidence"));
}

TEST(Site, ThePageInMemoryIsTheOneThatIsWritten) {
  const test::Folder folder;
  const fs::path file = report_with(folder, "Rocket", "the evidence");
  write_site({{file}}, folder / "site");
  EXPECT_EQ(report_page(report::load(file)), read_file(folder / "site/index.html"));
}

TEST(Site, NoTextOfAReportIsMarkup) {
  const test::Folder folder;
  write_site({{report_with(folder, "</script><blink>{data}", "<!--<blink>")}}, folder.path());
  EXPECT_THAT(read_file(folder / "index.html"), testing::Not(testing::HasSubstr("<blink")));
}

TEST(Site, EvidenceOfAWithdrawnReportIsRemoved) {
  const test::Folder folder;
  const std::vector files{report_with(folder, "A", std::string(3 << 20, 'a')), report_with(folder, "B", "b")};
  write_file(folder / "site/glproof-site/report-mine.js", "");
  write_site({files}, folder / "site");
  EXPECT_EQ(entries_in(folder / "site/glproof-site"), 2);
  write_site({{files[0]}}, folder / "site");
  EXPECT_EQ(entries_in(folder / "site/glproof-site"), 1);
  EXPECT_TRUE(fs::exists(folder / "site/glproof-site/report-mine.js"));
}

TEST(Site, ABadReportIsNamedAndTheOldPageStays) {
  const test::Folder folder;
  report_with(folder, "Rocket", "");
  write_site({{folder / "store"}}, folder / "site");
  const std::string old = read_file(folder / "site/index.html");
  write_file(folder / "store/bad.json", "{");
  const test::Outcome outcome = test::glproof({"matrix", folder / "store", "-o", folder / "site"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("bad.json: not valid JSON"));
  EXPECT_EQ(read_file(folder / "site/index.html"), old);
  EXPECT_THAT(test::glproof({"matrix", folder / "site", "-o", folder / "site"}).err, testing::HasSubstr("no reports"));
}

}  // namespace
}  // namespace glproof::site
