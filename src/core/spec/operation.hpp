#pragma once

#include <array>
#include <string_view>

namespace glproof::spec {

/// What a workload may need of a format. Each is the `operation` of a check.
enum class Operation { store, linear, npot, render };

constexpr std::array<std::string_view, 4> names_of(Operation /*tag*/) { return {"store", "linear", "npot", "render"}; }

}  // namespace glproof::spec
