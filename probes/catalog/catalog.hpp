#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/check/check.hpp"

// Every check, for the code that reads names, wordings and promises. None of this loads a driver. The checks of a
// user's shader have no part in it.
namespace glproof::catalog {

std::span<const engine::Probe* const> probes();

/// Those of all probes, in order.
const engine::Checks& checks();

/// Null if no check has that name.
const engine::Check* find(std::string_view name);

/// The default traits for a name that is no check's, such as a benchmark's.
engine::Traits traits_of(std::string_view name);

/// Every extension that a promise names, and those of the engine's own rules.
std::vector<std::string> extensions();

}  // namespace glproof::catalog
