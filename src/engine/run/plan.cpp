#include "engine/run/plan.hpp"

#include <algorithm>

namespace glproof::engine {

std::vector<std::string> part_of(std::vector<std::string> names, const std::string& after, const std::string& until) {
  if (const auto last = std::ranges::find(names, after); last != names.end()) names.erase(names.begin(), last + 1);
  if (const auto last = std::ranges::find(names, until); last != names.end()) names.erase(last + 1, names.end());
  return names;
}

}  // namespace glproof::engine
