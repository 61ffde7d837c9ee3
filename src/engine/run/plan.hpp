#pragma once

#include <string>
#include <vector>

namespace glproof::engine {

/// The names after `after`, up to and including `until`. Either may be empty.
std::vector<std::string> part_of(std::vector<std::string> names, const std::string& after, const std::string& until);

}  // namespace glproof::engine
