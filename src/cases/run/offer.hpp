#pragma once

#include "cases/format/case.hpp"
#include "core/spec/rule.hpp"
#include "engine/gl/driver.hpp"

namespace glproof::cases {

/// Where programs can be saved and loaded, if the driver lists a format for that.
const spec::Rule& program_binaries();

/// Throws gl::Unsupported if the context lacks what the case requires or uses, and gl::Unavailable if glproof does.
void require_offered(const Case& given, const gl::Driver& driver);

/// Throws gl::Unsupported unless the driver can save a program.
void require_binary_format(const gl::Driver& driver);

}  // namespace glproof::cases
