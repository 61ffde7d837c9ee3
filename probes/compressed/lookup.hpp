#pragma once

#include "engine/check/check.hpp"

namespace glproof::probes {

/// The check of an operation on a format, compressed or not, for other work that needs the same promise. It must exist.
const engine::Check& find_format_check(std::string_view format, std::string_view operation);

}  // namespace glproof::probes
