#pragma once

#include <string>
#include <string_view>

#include "core/report/report.hpp"

// The site's one HTML file, as text. Nothing here makes a system call, so a browser can build it too.
namespace glproof::site {

/// The whole page for one report, which needs no other file.
std::string report_page(const report::Report& report);

/// An element that carries JSON to the page's script.
std::string data_element(std::string_view id, const std::string& json);

/// The page around some data elements. It links to the browser's runner if given its address.
std::string page_around(const std::string& data_elements, std::string_view runner = "");

}  // namespace glproof::site
