#pragma once

#include <string_view>

#include "core/report/report.hpp"

namespace glproof::web {

/// The browser with its major version, the system and, on Android, the model. Nothing else of the text is kept.
report::System system_of(std::string_view user_agent);

}  // namespace glproof::web
