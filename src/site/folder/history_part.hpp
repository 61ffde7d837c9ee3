#pragma once

#include <span>
#include <string>

#include "core/report/report.hpp"

namespace glproof::site {

/// Each benchmark that ran more than once on a device, with its change points, as JSON. web/data.d.ts gives its form.
std::string history_part(std::span<const report::Report> runs);

}  // namespace glproof::site
