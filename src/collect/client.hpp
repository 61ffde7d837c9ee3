#pragma once

#include <string>

namespace glproof::collect {

/// Posts a report to a collector, and returns its answer. `token` may be empty. Throws InputError unless the collector
/// says that it has the report.
std::string post_report(const std::string& url, const std::string& compact, const std::string& token);

}  // namespace glproof::collect
