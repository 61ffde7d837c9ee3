#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/report/report.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::gl {

/// The compiler does not take the user's shader, which is no fault of the driver.
struct Rejected : Unsupported {
  Rejected(const std::string& reason, std::vector<report::LogLine> compilers_log)
      : Unsupported(reason), log(std::move(compilers_log)) {}

  std::vector<report::LogLine> log;
};

}  // namespace glproof::gl
