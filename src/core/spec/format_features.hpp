#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/format.hpp"

namespace glproof::spec {

enum class Operation { store, linear, mipmap, npot, render, blend, msaa, readback };

constexpr std::array<std::string_view, 8> names_of(Operation /*tag*/) {
  return {"store", "linear", "mipmap", "npot", "render", "blend", "msaa", "readback"};
}

/// The operations that have a check for this format.
std::vector<Operation> operations_of(const Format& format);

inline constexpr std::array compressed_operations{Operation::store, Operation::linear, Operation::npot};

/// format/FORMAT/OPERATION
std::string check_name(std::string_view format, Operation operation);

/// Whether there is a raster/smallest-step check for this format.
bool has_smallest_step(const Format& format);

}  // namespace glproof::spec
