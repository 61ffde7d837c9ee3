#include "analysis/query/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace glproof::query {

void Dates::add(const std::string& created) {
  if (created.empty()) {
    ++undated;
    return;
  }
  const std::string day = created.substr(0, created.find('T'));
  first = first.empty() ? day : std::min(first, day);
  last = std::max(last, day);
}

std::string Dates::as_text() const {
  if (first.empty()) return "undated";
  return fmt::format("dated {}{}{}", first, last == first ? "" : " to " + last,
                     undated == 0 ? "" : fmt::format(", and {} undated", undated));
}

nlohmann::json Dates::as_json() const { return {{"first", first}, {"last", last}, {"undated", undated}}; }

}  // namespace glproof::query
