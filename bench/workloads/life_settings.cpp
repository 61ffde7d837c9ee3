#include "bench/workloads/life_settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"

namespace glproof::workloads {
namespace {

constexpr LifeSettings on_a_cpu(int generations, int fetch_texels) {
  return {.generations = generations,
          .rows = 512,
          .lanes = 8,
          .gate_inputs = 2,
          .keep_sums = 0,
          .prefetch = 0,
          .fetch_texels = fetch_texels,
          .by_columns = 1};
}

constexpr std::array for_software{on_a_cpu(8, 1), on_a_cpu(12, 1), on_a_cpu(8, 0)};

constexpr std::array for_hardware{
    // The best of an earlier form of the kernel on an H100, from 4096x4096 to 65536x65536.
    LifeSettings{.generations = 8, .rows = 32, .unroll = 2},
    LifeSettings{.generations = 8, .rows = 8, .unroll = 2},
    LifeSettings{.generations = 8, .rows = 32, .unroll = 2, .shuffle = 1},
    LifeSettings{.generations = 8, .rows = 256, .unroll = 4},
    LifeSettings{.generations = 6, .rows = 256, .unroll = 4, .shuffle = 1},
    // For GPUs with two-input logic, wider groups or fewer registers.
    LifeSettings{.generations = 8, .rows = 64, .lanes = 64, .gate_inputs = 2},
    LifeSettings{.generations = 4, .rows = 64, .lanes = 64, .gate_inputs = 2, .keep_sums = 0},
    LifeSettings{.generations = 2, .rows = 32, .lanes = 64, .gate_inputs = 2, .keep_sums = 0, .fetch_texels = 1},
};

}  // namespace

void validate_pins(const Pins& pins) {
  for (const auto& [name, value] : pins) {
    const auto setting = std::ranges::find(life_settings, name, &LifeSetting::name);
    if (setting == life_settings.end()) {
      std::array<std::string_view, life_settings.size()> names;
      std::ranges::transform(life_settings, names.begin(), &LifeSetting::name);
      throw InputError(fmt::format("--pin: there is no setting {}; choose from {}", name, fmt::join(names, ", ")));
    }
    if (value < setting->least || value > setting->most || value % setting->step != 0) {
      throw InputError(fmt::format("--pin: {} must be {} from {} to {}, not {}", name,
                                   setting->step == 2 ? "an even number" : "a number", setting->least, setting->most,
                                   value));
    }
  }
}

std::string pins_text(const LifeSettings& settings) {
  std::array<std::string, life_settings.size()> pins;
  std::ranges::transform(life_settings, pins.begin(), [&](const LifeSetting& setting) {
    return fmt::format("{}={}", setting.name, settings.*setting.member);
  });
  return fmt::format("{}", fmt::join(pins, ","));
}

std::vector<LifeSettings> starting_points(bool is_software, const Pins& pins) {
  std::vector<LifeSettings> points;
  for (LifeSettings point : is_software ? std::span<const LifeSettings>(for_software) : for_hardware) {
    for (const LifeSetting& setting : life_settings) {
      if (const auto pin = pins.find(setting.name); pin != pins.end())
        point.*setting.member = static_cast<int>(pin->second);
    }
    if (std::ranges::count(points, point) == 0) points.push_back(point);
  }
  return points;
}

}  // namespace glproof::workloads
