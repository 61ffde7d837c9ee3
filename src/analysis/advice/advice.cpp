#include "analysis/advice/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string_view>

#include "analysis/advice/speeds.hpp"
#include "core/base/text.hpp"
#include "core/report/users_shader.hpp"
#include "core/spec/compressed.hpp"

namespace glproof::advice {
namespace {

using Clauses = std::vector<std::string>;

std::string sentence(std::string_view topic, const Clauses& clauses) {
  return clauses.empty() ? "" : fmt::format("{}: {}.", topic, fmt::join(clauses, "; "));
}

std::string times(double ratio) { return fmt::format("{:.{}f} times", ratio, ratio < 10 ? 1 : 0); }

/// "is 1.5 times as fast as", "takes 20% longer than" or "is level with".
std::string relation(const Pairing& pairing) {
  const double ratio = pairing.other.rate / pairing.base.rate;
  const double doubt =
      std::max(0.05, pairing.base.result->spread.value_or(0) + pairing.other.result->spread.value_or(0));
  if (std::abs(std::log(ratio)) <= doubt) return "is level with";
  if (ratio >= 2) return fmt::format("is {} as fast as", times(ratio));
  if (ratio > 1) return fmt::format("is {:.0f}% faster than", (ratio - 1) * 100);
  if (ratio > 0.5) return fmt::format("takes {:.0f}% longer than", (1 / ratio - 1) * 100);
  return fmt::format("takes {} as long as", times(1 / ratio));
}

std::string fastest_set_up(const Speeds& speeds) {
  const std::optional<Speed> best = speeds.fastest({"life"});
  if (!best) return "";
  Clauses clauses{fmt::format("the {} path{} at {}, {}cells/s", best->name[path],
                              best->name[format] == "none" ? "" : fmt::format(" on {}", best->name[format]),
                              best->name[size], with_si_prefix(best->rate))};
  // A ratio means something only between equal grids.
  const auto pairing =
      best->name[path] == "classic" ? std::nullopt : speeds.pair_with_fastest(best->name, {"life", "classic"});
  if (pairing) {
    clauses.push_back(fmt::format("at {} it {} the best with one texel a cell ({})", pairing->base.name[size],
                                  relation(*pairing), pairing->base.name[format]));
  }
  return sentence("Fastest verified ping-pong", clauses);
}

/// One clause for each of `others` that was measured beside `base`, differing in that slot alone.
Clauses against(const Speeds& speeds, const Name& base, Slot slot, std::initializer_list<std::string_view> others) {
  Clauses clauses;
  for (const std::string_view other : others) {
    if (const auto pairing = speeds.pair(base, slot, other)) {
      clauses.push_back(fmt::format("{} {} {}", other, relation(*pairing), base[slot]));
    }
  }
  return clauses;
}

std::string filtering(const Speeds& speeds) {
  Clauses clauses = against(speeds, {"sample", "", "rgba8", "nearest"}, filter, {"linear", "trilinear", "anisotropic"});
  if (const auto blur = speeds.pair({"blur", "", "", "nearest"}, filter, "linear")) {
    clauses.push_back(
        fmt::format("a blur of {} by four linear taps {} nine nearest ones", blur->base.name[format], relation(*blur)));
  }
  return sentence("Filtering", clauses);
}

std::string formats(const Speeds& speeds) {
  return sentence("Formats", against(speeds, {"life", "classic", "rgba8"}, format, {"r8", "rgba16f", "rgba32f"}));
}

std::string precision(const Speeds& speeds) {
  Clauses clauses;
  for (const std::string_view candidate : {"rgba8", "rgba16f", "rgba32f"}) {
    if (const auto heat = speeds.fastest({"heat", "", candidate}); heat && heat->result->drift) {
      clauses.push_back(fmt::format("{:.2g} in {}", heat->result->drift.value_or(0), candidate));
    }
  }
  return sentence("Drift of a simulation with values from 0 to 1", clauses);
}

std::string swapping(const Speeds& speeds) {
  return sentence("Swapping targets", against(speeds, {"swap", "two-fbos"}, path, {"reattach", "draw-buffers"}));
}

std::string transfers(const Speeds& speeds) {
  Clauses clauses;
  for (const std::string_view direction : {"upload", "readback"}) {
    if (const auto best = speeds.fastest({direction}); best && best->result->bytes_per_second) {
      clauses.push_back(fmt::format("{} {} {}, {}B/s", direction, best->name[format],
                                    best->name[path] == "pbo" ? "through a pixel buffer" : "directly",
                                    with_si_prefix(best->result->bytes_per_second.value_or(0))));
    }
  }
  return sentence("Fastest transfers", clauses);
}

std::string duration(double seconds) {
  if (seconds >= 1e-3) return fmt::format("{:.3g} ms", seconds * 1e3);
  return seconds >= 1e-6 ? fmt::format("{:.3g} µs", seconds * 1e6) : fmt::format("{:.3g} ns", seconds * 1e9);
}

std::string draw_calls(const Speeds& speeds) {
  const std::optional<Speed> plain = speeds.fastest({"draw", "plain"});
  if (!plain) return "";
  Clauses clauses{fmt::format("one takes {}", duration(1 / plain->rate))};
  for (const std::string_view state :
       {"uniform", "uniform-buffer", "texture", "vertex-buffer", "vertex-array", "blend", "program"}) {
    if (const auto changed = speeds.pair(plain->name, path, state))
      clauses.push_back(fmt::format("{} with a change of {}", duration(1 / changed->other.rate), state));
  }
  if (const auto batched = speeds.pair(plain->name, path, "batched"))
    clauses.push_back(fmt::format("one draw for all {} one for each triangle", relation(*batched)));
  return sentence("Draw calls", clauses);
}

std::string streaming(const Speeds& speeds) {
  return sentence("Streaming vertices",
                  against(speeds, {"stream", "orphan"}, path, {"in-place", "mapped-ring", "persistent-ring"}));
}

std::string compiling(const Speeds& speeds) {
  Clauses clauses;
  for (const std::string_view kind : {"small", "large", "cached"}) {
    if (const auto speed = speeds.fastest({"compile", kind}))
      clauses.push_back(fmt::format("{} for a {} one", duration(1 / speed->rate), kind));
  }
  return sentence("From a program's source to its first pixel", clauses);
}

// A compressed image has at most a quarter of the bytes of rgba8. Only decoding can make it slower to load.
std::string decoding(const Speeds& speeds) {
  constexpr double beyond_doubt = 1.5;
  constexpr std::size_t most_named = 3;
  Clauses clauses;
  for (const spec::CompressedFormat& codec : spec::compressed_formats()) {
    const auto pairing = speeds.pair({"load", "", "rgba8"}, format, codec.name);
    if (pairing && pairing->base.rate > beyond_doubt * pairing->other.rate)
      clauses.push_back(fmt::format("{} {} rgba8 to load", codec.name, relation(*pairing)));
  }
  if (const std::size_t count = clauses.size(); count > most_named) {
    clauses.resize(most_named);
    clauses.push_back(fmt::format("and {} more", count - most_named));
  }
  return sentence("Probably decoded on the CPU, so prefer another compressed format", clauses);
}

std::string faults(const report::Context& context) {
  constexpr std::size_t most_named = 3;
  std::set<std::string_view> set_ups;
  for (const auto& [name, result] : context.benchmarks) {
    // A user's shader may itself be at fault.
    if (is_fault(result.status) && !report::is_users_shader(name))
      set_ups.insert(std::string_view(name).substr(0, name.rfind('/')));
  }
  Clauses clauses(set_ups.begin(), std::next(set_ups.begin(), std::min(set_ups.size(), most_named)));
  if (set_ups.size() > most_named) clauses.push_back(fmt::format("and {} more", set_ups.size() - most_named));
  return sentence("Avoid what failed here", clauses);
}

}  // namespace

std::vector<std::string> advise(const report::Context& context) {
  const Speeds speeds(context);
  std::vector<std::string> lines{fastest_set_up(speeds), faults(context),   filtering(speeds), formats(speeds),
                                 precision(speeds),      swapping(speeds),  transfers(speeds), decoding(speeds),
                                 draw_calls(speeds),     streaming(speeds), compiling(speeds)};
  std::erase(lines, "");
  return lines;
}

}  // namespace glproof::advice
