#include "site/folder/folder.hpp"

#include <fmt/format.h>

#include <set>

#include "analysis/history/history.hpp"
#include "core/base/error.hpp"
#include "host/native/system/files.hpp"
#include "site/folder/history_part.hpp"
#include "site/index.hpp"
#include "site/page.hpp"
#include "site/parts.hpp"

namespace glproof::site {
namespace {

namespace fs = std::filesystem;

/// Evidence goes into the page up to this size, so that a few reports make one file that can be mailed.
constexpr std::size_t most_inline_bytes = std::size_t{2} << 20;

constexpr std::string_view detail_start = "receiveDetail(";

bool is_own_detail(const fs::path& file) { return read_start(file, detail_start.size()) == detail_start; }

bool is_own_page(const fs::path& page) {
  // Every release's page has this title, and after it an icon that no page written by hand would have.
  constexpr std::string_view mark = "<title>glproof</title>\n<link rel=\"icon\" href=\"data:image/svg+xml,%3Csvg";
  constexpr std::size_t head_bytes = 4096;
  return read_start(page, head_bytes).find(mark) != std::string::npos;
}

/// The evidence of a report that was withdrawn must not stay on the web.
void remove_other_details(const fs::path& details, const std::set<fs::path>& current) {
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(details, absent)) {
    const bool is_named_so =
        entry.path().filename().string().starts_with("report-") && entry.path().extension() == ".js";
    if (is_named_so && !current.contains(entry.path()) && is_own_detail(entry.path())) fs::remove(entry.path());
  }
}

}  // namespace

void require_own(const fs::path& file, bool (*is_own)(const fs::path&)) {
  if (!fs::exists(file) || is_own(file)) return;
  throw InputError(fmt::format(
      "{}: glproof did not write this file, and will not replace it; choose another folder with -o", file.string()));
}

void require_own_page(const fs::path& folder) { require_own(folder / "index.html", is_own_page); }

void write_site(report::Reader reader, const fs::path& folder, std::string_view runner, const query::Filter& filter) {
  require_own_page(folder);
  const fs::path details = folder / "glproof-site";
  Index index;
  query::Sieve sieve(filter);
  std::vector<report::Report> runs;  // With only what a history needs.
  std::string data;
  std::set<fs::path> detail_files;
  const auto add = [&](const report::Report& report, const std::string& detail) {
    if (!sieve.takes(report)) return;
    const std::string id = index.add(report);
    runs.push_back(history::speeds_only(report));
    if (detail.empty()) return;
    if (data.size() < most_inline_bytes) {
      data += data_element("report-" + id, detail);
      return;
    }
    // A page opened from disk may load a script, but may not fetch data.
    const fs::path& file = *detail_files.insert(details / fmt::format("report-{}.js", id)).first;
    require_own(file, is_own_detail);
    write_file(file, fmt::format("{}\"{}\",{});\n", detail_start, id, detail));
  };
  std::size_t damaged = 0;
  if (reader.on_damaged) {
    reader.on_damaged = [&damaged, tell = reader.on_damaged](const std::string& error) {
      ++damaged;
      tell(error);
    };
  }
  reader.for_each_prepared([&](report::Opened opened) {
    std::string detail = detail_part(opened.report);
    return [&add, report = std::move(opened.report), detail = std::move(detail)] { add(report, detail); };
  });
  sieve.finish(reader);
  data += data_element("index", index.as_json(damaged, history_part(runs)));
  write_file(folder / "index.html", page_around(data, runner));
  remove_other_details(details, detail_files);
}

}  // namespace glproof::site
