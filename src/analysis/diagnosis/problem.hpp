#pragma once

#include <string>
#include <vector>

#include "analysis/diagnosis/remedy.hpp"

namespace glproof::diagnosis {

/// One cause, in words.
struct Problem {
  std::string activity;  ///< "uploading S3TC (DXT) textures"
  std::string title;     ///< "Uploading S3TC (DXT) textures is refused in ES 1"
  std::string affects;
  Remedy remedy;
  Cause results;
};

Problem describe_problem(Cause cause, const report::Report& report);

/// All the faults of contexts whose basics fail, which are not worth telling apart.
Problem describe_unusable(Cause faults, const report::Report& report);

}  // namespace glproof::diagnosis
