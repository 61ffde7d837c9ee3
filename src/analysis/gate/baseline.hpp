#pragma once

#include <filesystem>

#include "analysis/gate/comparison.hpp"

namespace glproof::gate {

/// Writes into `folder` the baseline that should follow a comparison which passed. It moves only on evidence: each
/// result comes from the new side, except a speed that was not proved faster, an excused regression, and whatever the
/// new side did not try. So slowdowns that are each too small to prove add up until they fail, and a failure comes
/// back with the end of its excuse. Both sides must have been read from files. Throws InputError.
void write_next_baseline(const RunSet& base, const RunSet& candidate, const Comparison& comparison,
                         const std::filesystem::path& folder);

}  // namespace glproof::gate
