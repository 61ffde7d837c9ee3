#pragma once

#include <variant>
#include <vector>

#include "cases/sweep/script.hpp"
#include "engine/check/check.hpp"
#include "engine/gl/driver.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::cases {

using Outcome = std::variant<engine::Observation, gl::Wrong, gl::Declined>;

/// Draws every cell, and gives an outcome for each trial. Throws gl::Declined if the program is refused.
std::vector<Outcome> run_script(const Script& script, const gl::Driver& driver);

}  // namespace glproof::cases
