#pragma once

#include "core/report/report.hpp"

namespace glproof::runner {

/// This machine's kind, with nothing that identifies it.
report::System describe_system();

/// Those of report::driver_variables that are set.
report::ByName<std::string> driver_environment();

}  // namespace glproof::runner
