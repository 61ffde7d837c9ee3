#pragma once

#include "core/report/report.hpp"

namespace glproof::gl {

/// The current context's strings, sorted extensions and limits.
report::Context describe_context(Api api);

}  // namespace glproof::gl
