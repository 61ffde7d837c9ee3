#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "bench/workloads/resources.hpp"

namespace glproof::workloads {

/// How life_compute.glsl is compiled and run. The state that results does not depend on any of them.
struct LifeSettings {
  int generations = 8;   ///< In one pass. Without shuffles, each costs two of a quad's 128 cells.
  int rows = 32;         ///< In an invocation's strip. It computes `2 * generations` more that it throws away.
  int lanes = 32;        ///< Invocations in a work group.
  int unroll = 2;        ///< Rows in one turn of the loop.
  int gate_inputs = 3;   ///< Spell the rule for a machine whose logic instructions have two inputs, or three.
  int shuffle = 0;       ///< Take the cells on the right from the next lane, not from a second load.
  int keep_sums = 1;     ///< Carry row sums round the loop. It takes fewer registers to add them up again.
  int prefetch = 1;      ///< Load a row ahead.
  int fetch_texels = 0;  ///< Load through a buffer texture, not a storage block.
  int by_columns = 0;    ///< Keep each column together in memory, not each row.

  bool operator==(const LifeSettings&) const = default;
};

/// A setting's public name, for reports and --pin, and the values that it may take.
struct LifeSetting {
  std::string_view name;
  int LifeSettings::*member;
  int least, most, step = 1;
};

inline constexpr std::array<LifeSetting, 10> life_settings{{
    {"generations", &LifeSettings::generations, 2, 20, 2},
    {"rows", &LifeSettings::rows, 1, 8192},  // llvmpipe silently ends a shader after 65535 turns of its loops.
    {"lanes", &LifeSettings::lanes, 1, 128},
    {"unroll", &LifeSettings::unroll, 2, 8, 2},
    {"gate_inputs", &LifeSettings::gate_inputs, 2, 3},
    {"shuffle", &LifeSettings::shuffle, 0, 1},
    {"keep_sums", &LifeSettings::keep_sums, 0, 1},
    {"prefetch", &LifeSettings::prefetch, 0, 1},
    {"fetch_texels", &LifeSettings::fetch_texels, 0, 1},
    {"by_columns", &LifeSettings::by_columns, 0, 1},
}};

/// Throws InputError for a pin that names no setting, or a value that it cannot take.
void validate_pins(const Pins& pins);

/// As --pin takes them.
std::string pins_text(const LifeSettings& settings);

/// The settings that a search starts from, the likeliest first, each with the pins applied.
std::vector<LifeSettings> starting_points(bool is_software, const Pins& pins);

}  // namespace glproof::workloads
