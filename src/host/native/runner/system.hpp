#pragma once

#include "core/report/report.hpp"

namespace glproof::runner {

/// This machine's kind, with nothing that identifies it.
report::System describe_system();

}  // namespace glproof::runner
