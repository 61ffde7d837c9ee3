#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace glproof::cases {

/// With four contexts, this keeps a report within what a store admits.
inline constexpr std::size_t max_users_cases = 40'000;

struct UsersCase {
  std::string name;  ///< What follows "case/" in the name of its result.
  std::string file;  ///< For engine::Host::read_text.
};

/// Names each file by its stem. Files that share a stem get as many of their folders before it as tell them apart.
/// The paths have forward slashes. The result is sorted by name. Throws InputError if two cannot be told apart.
std::vector<UsersCase> name_cases(std::span<const std::string> files);

}  // namespace glproof::cases
