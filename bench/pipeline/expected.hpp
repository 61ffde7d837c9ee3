#pragma once

#include <string>

#include "bench/pipeline/setting.hpp"

namespace glproof::pipeline {

struct Match {
  bool is_whole = true;  ///< False if the expected image cannot hold the result, and so cannot vouch for it.
  std::string remark;    ///< What was not compared.
};

/// Throws gl::Wrong unless the result is that of --expect.
Match expect_result(const Setting& setting, const shader::Pixels& result);

}  // namespace glproof::pipeline
