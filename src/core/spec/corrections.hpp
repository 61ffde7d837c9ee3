#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/base/api.hpp"

namespace glproof::spec {

/// Checks whose promise or experiment a release corrected, so that the same driver may get another verdict from then
/// on. A gate does not hold that against the driver. A check that is merely new needs no row.
struct Correction {
  std::string_view release;
  std::string_view checks;  ///< A glob.
  std::vector<Api> apis;    ///< Empty for all.
};

std::span<const Correction> corrections();

}  // namespace glproof::spec
