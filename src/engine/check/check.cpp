#include "engine/check/check.hpp"

#include <fmt/format.h>

namespace glproof::engine {

bool Check::is_offered(const spec::Capabilities& context) const {
  return promised.holds(context) || optional.holds(context);
}

std::string Check::why_unsupported(const spec::Capabilities& context) const {
  const std::string missing = (promised | optional).describe_missing(context);
  return missing.empty() ? fmt::format("no version or extension of {} promises it", name_of(context.api))
                         : "needs " + missing;
}

Checks joined(std::initializer_list<Checks> lists) {
  Checks all;
  for (const Checks& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

Claim claim(const Check& check, const spec::Capabilities& context) {
  // A driver with a known fault describes itself like any other.
  if (check.promised.holds(context)) return check.known_fault ? Claim::unknown : Claim::claimed;
  const bool open = check.promised.might_hold(context) || check.optional.might_hold(context);
  return open ? Claim::unknown : Claim::unsupported;
}

}  // namespace glproof::engine
