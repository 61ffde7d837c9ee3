#pragma once

#include "cases/format/command.hpp"
#include "core/base/size.hpp"
#include "core/reference/image.hpp"

namespace glproof::cases {

/// Carries out a probe command on the bound target, with shader_runner's rounding. Throws gl::Wrong, and
/// gl::Unavailable if the probe lies outside the target.
void probe(const Command& command, Size target, const reference::Color& tolerance);

}  // namespace glproof::cases
