#include "site/site.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "analysis/query/listing.hpp"
#include "analysis/store/parallel.hpp"
#include "analysis/store/store.hpp"
#include "embedded/data_css.hpp"
#include "embedded/index_html.hpp"
#include "embedded/page_css.hpp"
#include "embedded/site_js.hpp"
#include "host/native/system/files.hpp"
#include "site/index.hpp"
#include "site/parts.hpp"

namespace glproof::site {
namespace {

namespace fs = std::filesystem;

/// Evidence goes into the page up to this size, so that a few reports make one file that can be mailed.
constexpr std::size_t most_inline_bytes = std::size_t{2} << 20;

/// JSON has "<" only inside strings, and without it no text can close the element.
std::string data_element(std::string_view id, const std::string& json) {
  return fmt::format("<script type=\"application/json\" id=\"{}\">{}</script>\n", id,
                     boost::replace_all_copy(json, "<", "\\u003c"));
}

/// The evidence of a report that was withdrawn must not stay on the web.
void remove_other_details(const fs::path& details, const std::set<fs::path>& current) {
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(details, absent)) {
    const bool is_ours = entry.path().filename().string().starts_with("report-") && entry.path().extension() == ".js";
    if (is_ours && !current.contains(entry.path())) fs::remove(entry.path());
  }
}

}  // namespace

void write_site(std::span<const fs::path> report_files, const fs::path& folder) {
  query::require_reports(report_files);
  const fs::path details = folder / "glproof-site";
  Index index;
  std::string data;
  std::set<fs::path> detail_files;
  const auto read = [](const fs::path& file) {
    report::Report report = report::load(file);
    std::string detail = detail_part(report);
    return std::pair(std::move(report), std::move(detail));
  };
  report::read_in_parallel(report_files, read, [&](const auto& loaded) {
    const auto& [report, detail] = loaded;
    const std::string id = index.add(report);
    if (detail.empty()) return;
    if (data.size() < most_inline_bytes) {
      data += data_element("report-" + id, detail);
    } else {
      // A page opened from disk may load a script, but may not fetch data.
      const fs::path& file = *detail_files.insert(details / fmt::format("report-{}.js", id)).first;
      write_file(file, fmt::format("receiveDetail(\"{}\",{});\n", id, detail));
    }
  });
  data += data_element("index", index.as_json());
  write_file(folder / "index.html",
             fmt::format(fmt::runtime(embedded::index_html),
                         fmt::arg("style", fmt::format("{}{}", embedded::page_css, embedded::data_css)),
                         fmt::arg("data", data), fmt::arg("script", embedded::site_js)));
  remove_other_details(details, detail_files);
}

}  // namespace glproof::site
