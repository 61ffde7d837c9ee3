#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace glproof::cli {

/// A collector's token; empty if there is none. It is no option, since other users can read a command line.
inline std::string token_from_environment() {
  const char* variable = std::getenv("GLPROOF_TOKEN");
  std::string token = without_trailing_space(variable == nullptr ? "" : variable);
  if (std::ranges::any_of(token, [](char letter) { return letter <= ' ' || letter > '~'; })) {
    throw InputError("GLPROOF_TOKEN must be ASCII, without spaces or control characters");
  }
  return token;
}

}  // namespace glproof::cli
