#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/diagnosis/fault.hpp"

namespace glproof::diagnosis {

/// What a report says about a remedy.
enum class Basis {
  shown,     ///< It was done on this driver, and the pixels were right.
  untested,  ///< Nothing in the report tries it.
  none       ///< The report contradicts the usual remedy, and shows no other.
};

constexpr std::array<std::string_view, 3> names_of(Basis /*tag*/) { return {"shown", "untested", "none"}; }

struct Remedy {
  std::string text;  ///< It says its basis too.
  Basis basis = Basis::none;
  std::vector<std::string> shown_by;  ///< The results that bear it out.
};

Remedy remedy_for(const Cause& cause, const report::Report& report);

}  // namespace glproof::diagnosis
