#include "engine/check/id.hpp"

#include <algorithm>

namespace glproof::engine {

Id::Id(std::string_view family, std::vector<Axis> axes) : family_(family), axes_(std::move(axes)), name_(family) {
  for (const Axis& axis : axes_) name_.append("/").append(axis.value);
}

std::string_view Id::axis(std::string_view name) const {
  const auto found = std::ranges::find(axes_, name, &Axis::name);
  return found == axes_.end() ? std::string_view() : found->value;
}

}  // namespace glproof::engine
