#pragma once

#include <functional>
#include <string>

#include "engine/gl/driver.hpp"
#include "engine/host.hpp"

// Finding out on small grids what a large one would cost, before it can do harm.
namespace glproof::workloads {

/// The passes that are timed together.
struct Batch {
  double seconds = 1e-3;  ///< Enough to dwarf the wait for the GPU.
  int most_passes = 16;
};

/// Wall time of a pass, in seconds: the least of a few tries, after one to warm up. Nothing is checked, so this may
/// guide a choice but never be reported.
double quickest_pass(engine::Host& host, const std::function<void(int passes)>& advance, Batch batch = {});

/// The seconds that a pass may take. Windows resets a GPU after two; the margin is for a large grid being slower, cell
/// for cell, than one that fits a cache.
double longest_pass(const gl::Driver& driver);

struct PassLimit {
  Size size;
  double seconds;
  int first_side;
  std::string hint;  ///< Added to the reason.
};

/// Calls `seconds_at` with growing sizes, and throws gl::Unavailable if a pass of the whole size would be over the
/// limit. Otherwise returns an estimate that errs high; zero for a size that is no larger than the first.
double require_short_passes(const PassLimit& limit, const std::function<double(Size)>& seconds_at);

}  // namespace glproof::workloads
