#include "shader/execute/spread.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <limits>
#include <utility>

#include "core/reference/precision.hpp"

namespace glproof::shader {

Spread::Spread(const Pixels& exact, std::vector<std::uint32_t> places)
    : channel_(exact.channel), places_(std::move(places)) {
  for (const std::uint32_t place : places_) entries_.push_back({exact.at(place)});
}

bool Spread::is_stable(const Entry& entry, int channel, double distance) const {
  constexpr double widest = 4.001 / 255;
  return distance <= (channel_ == Channel::float32 ? widest * std::max(1.0, std::abs(entry.exact[channel])) : 0) &&
         std::isfinite(distance);
}

void Spread::add(const Pixels& result) {
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    Entry& entry = entries_[i];
    const reference::Color distance = glm::abs(result.at(places_[i]) - entry.exact);
    bool strays = false;
    for (int channel = 0; channel < 4; ++channel) {
      const bool is_near = is_stable(entry, channel, distance[channel]);
      entry.farthest[channel] =
          is_near ? std::max(entry.farthest[channel], distance[channel]) : std::numeric_limits<double>::infinity();
      strays |= !is_near && channel < 3;
    }
    if (strays) entry = {entry.exact, entry.farthest, entry.strays + 1, results_};
  }
  ++results_;
}

Bounds Spread::bounds(int buffer, const spec::Format& format, double tolerance) const {
  const auto stable = static_cast<int>(std::ranges::count(entries_, 0, &Entry::strays));
  Bounds bounds{.buffer = buffer,
                .looked_at = static_cast<std::uint32_t>(entries_.size()),
                .low = {{stable, 1}, channel_},
                .high = {{stable, 1}, channel_}};
  // A format of fewer than eight bits may round either way by more than the tolerance.
  const reference::Color step = reference::step_at(format, format.bits, reference::Color(0.99));
  std::vector<int> lone_strays(results_);
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Entry& entry = entries_[i];
    if (entry.strays == 1) ++lone_strays[entry.last_stray];
    if (entry.strays > 0) continue;
    const reference::Color slack = glm::max(glm::abs(entry.exact), 1.0) * glm::max(2.01 * step, tolerance);
    const reference::Color margin = 2.0 * entry.farthest + (format.is_integer() ? reference::Color(0) : slack);
    const reference::Color middle = glm::mix(entry.exact, reference::Color(0), glm::isinf(entry.farthest));
    bounds.low.set(bounds.places.size(), middle - margin);
    bounds.high.set(bounds.places.size(), middle + margin);
    bounds.places.push_back(places_[i]);
  }
  // The pixels that one imagined GPU alone moved would have counted as stable without it. A real GPU is one more.
  const int unstable = static_cast<int>(entries_.size()) - stable;
  bounds.allowance = 3 * std::ranges::max(lone_strays) + unstable / 50 + stable / 1000;
  return bounds;
}

}  // namespace glproof::shader
