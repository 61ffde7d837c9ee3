#pragma once

#include <string>
#include <string_view>

#include "engine/events.hpp"

// A probe or the benchmark prints one JSON line an event.
namespace glproof::protocol {

std::string to_line(const engine::Event& event);

/// Throws InputError for a line that is no event.
engine::Event from_line(std::string_view line);

}  // namespace glproof::protocol
