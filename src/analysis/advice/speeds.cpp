#include "analysis/advice/speeds.hpp"

#include <algorithm>
#include <charconv>

namespace glproof::advice {
namespace {

bool matches(const Name& pattern, const Name& name) {
  return std::ranges::equal(pattern, name, [](auto wanted, auto slot) { return wanted.empty() || wanted == slot; });
}

/// Zero if the name's size is not WxH.
double cells_of(const Name& name) {
  unsigned width = 0;
  unsigned height = 0;
  const char* const end = name[size].data() + name[size].size();
  const char* const cross = std::from_chars(name[size].data(), end, width).ptr;
  if (cross != end) std::from_chars(cross + 1, end, height);
  return static_cast<double>(width) * height;
}

}  // namespace

std::optional<Name> slots_of(std::string_view text) {
  Name name;
  if (std::ranges::count(text, '/') + 1 != std::ssize(name)) return std::nullopt;
  for (std::string_view& slot : name) {
    slot = text.substr(0, text.find('/'));
    text.remove_prefix(std::min(text.size(), slot.size() + 1));
  }
  return name;
}

Speeds::Speeds(const report::Context& context) {
  for (const auto& [text, result] : context.benchmarks) {
    const double rate = result.items_per_second.value_or(0);
    if (const auto name = slots_of(text); name && result.status == report::Status::pass && rate > 0) {
      by_name_.emplace(*name, speeds_.size());
      speeds_.push_back({*name, rate, &result});
    }
  }
}

std::optional<Speed> Speeds::fastest(const Name& pattern) const {
  std::optional<Speed> best;
  for (const Speed& speed : speeds_) {
    if (matches(pattern, speed.name) && (!best || speed.rate > best->rate)) best = speed;
  }
  return best;
}

std::optional<Pairing> Speeds::pair(const Name& pattern, Slot slot, std::string_view value) const {
  std::optional<Pairing> best;
  for (const Speed& base : speeds_) {
    if (!matches(pattern, base.name) || (best && cells_of(base.name) <= cells_of(best->base.name))) continue;
    Name twin = base.name;
    twin[slot] = value;
    if (const auto other = by_name_.find(twin); other != by_name_.end()) best = Pairing{base, speeds_[other->second]};
  }
  return best;
}

std::optional<Pairing> Speeds::pair_with_fastest(Name other, Name pattern) const {
  other[size] = "";
  std::optional<Pairing> best;
  for (const Speed& speed : speeds_) {
    if (!matches(other, speed.name) || (best && cells_of(speed.name) <= cells_of(best->other.name))) continue;
    pattern[size] = speed.name[size];
    if (const std::optional<Speed> base = fastest(pattern)) best = Pairing{*base, speed};
  }
  return best;
}

}  // namespace glproof::advice
