#pragma once

#include "cases/sweep/case_check.hpp"

// The checks that can be saved as shader cases. Each is in the file list.cpp of its folder.
namespace glproof::probes {

const cases::CaseChecks& lang_case_checks();
const cases::CaseChecks& builtin_case_checks();

}  // namespace glproof::probes
