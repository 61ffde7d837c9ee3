#pragma once

#include "engine/check/check.hpp"

namespace glproof::harness {

/// The `main` of a probe.
int run_probe(int argc, char** argv, const engine::Probe& probe);

}  // namespace glproof::harness
