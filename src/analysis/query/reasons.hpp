#pragma once

#include <string>

#include "analysis/query/requirements.hpp"
#include "core/report/report.hpp"

namespace glproof::query {

/// What a context has in place of a need that it does not meet, or why that is unknown.
struct Reason {
  std::string found;   ///< "format/rgba16f/render is broken: ..."
  std::string remedy;  ///< May be empty.
};

/// `need` has no parts.
Reason reason_for(const Need& need, const report::Report& report, const report::Context& context);

}  // namespace glproof::query
