#pragma once

#include <span>

#include "cases/format/users_cases.hpp"
#include "engine/check/check.hpp"

namespace glproof::probes {

/// case/NAME for each of the user's files. A file is read when its check runs, and itself says which contexts it is
/// for.
engine::Checks users_case_checks(std::span<const cases::UsersCase> files);

}  // namespace glproof::probes
