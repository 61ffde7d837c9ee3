#include "site/page.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "embedded/data_css.hpp"
#include "embedded/index_html.hpp"
#include "embedded/page_css.hpp"
#include "embedded/site_js.hpp"
#include "site/index.hpp"
#include "site/parts.hpp"

namespace glproof::site {

std::string report_page(const report::Report& report) {
  Index index;
  const std::string id = index.add(report);
  const std::string detail = detail_part(report);
  return page_around((detail.empty() ? "" : data_element("report-" + id, detail)) +
                     data_element("index", index.as_json()));
}

std::string data_element(std::string_view id, const std::string& json) {
  // JSON has "<" only inside strings, and without it no text can close the element.
  return fmt::format("<script type=\"application/json\" id=\"{}\">{}</script>\n", id,
                     boost::replace_all_copy(json, "<", "\\u003c"));
}

std::string page_around(const std::string& data_elements, std::string_view runner) {
  const std::string link = fmt::format(R"(<a class="runner" href="{}">Test this device</a>)", runner);
  return fmt::format(fmt::runtime(embedded::index_html),
                     fmt::arg("style", fmt::format("{}{}", embedded::page_css, embedded::data_css)),
                     fmt::arg("runner_link", runner.empty() ? "" : link), fmt::arg("data", data_elements),
                     fmt::arg("script", embedded::site_js));
}

}  // namespace glproof::site
