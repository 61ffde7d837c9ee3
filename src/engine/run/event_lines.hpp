#pragma once

#include <string>
#include <string_view>

#include "engine/events.hpp"

// A child process or a browser's worker tells its events as one JSON line each.
namespace glproof::engine {

std::string to_line(const Event& event);

/// Throws InputError for a line that is no event.
Event from_line(std::string_view line);

}  // namespace glproof::engine
