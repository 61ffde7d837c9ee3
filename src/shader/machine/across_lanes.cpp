// The instructions in which a lane picks a register, reads its neighbour, or reads a texture.
#include <algorithm>
#include <bit>

#include "shader/machine/machine.hpp"

namespace glproof::shader {
namespace {

bool is_same_where(const Lanes& lanes, std::uint32_t bits, const Lanes& is_active) {
  std::uint32_t differences = 0;
  for (int lane = 0; lane < lane_count; ++lane) differences |= (lanes[lane] ^ bits) & is_active[lane];
  return differences == 0;
}

template <class Visit>
void for_each_lane(LaneSet lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(std::countr_zero(lanes));
}

}  // namespace

void Machine::gather(const Instruction& instruction) {
  const std::vector<Register>& list = program_.lists[instruction.list];
  const Lanes& index = registers_[instruction.a];
  const auto picked = [&](int lane) -> const Lanes& {
    return registers_[list[std::min<std::size_t>(index[lane], list.size() - 1)]];
  };
  Lanes& to = registers_[instruction.to];
  const int first = std::countr_zero(active_) % lane_count;
  if (is_same_where(index, index[first], is_active_)) {
    to = picked(first);
  } else {
    for_each_lane(active_, [&](int lane) { to[lane] = picked(lane)[lane]; });
  }
}

void Machine::scatter(const Instruction& instruction) {
  const std::vector<Register>& list = program_.lists[instruction.list];
  const Lanes &index = registers_[instruction.a], &value = registers_[instruction.b];
  const std::uint32_t first = index[std::countr_zero(active_) % lane_count];
  if (first < list.size() && is_same_where(index, first, is_active_)) {
    Lanes stored, &to = registers_[list[first]];
    for_lanes<std::uint32_t>(
        stored.data(), is_active_, value, to,
        [](std::uint32_t truth, std::uint32_t x, std::uint32_t y) { return (truth & x) | (~truth & y); });
    to = stored;
    return;
  }
  for_each_lane(active_, [&](int lane) {
    if (index[lane] < list.size()) registers_[list[index[lane]]][lane] = value[lane];
  });
}

/// In style 0 each row or column of a quad has its own difference. In styles 1 and 2, the first or second serves both.
void Machine::differentiate(const Instruction& instruction, Op op, unsigned style) {
  Lanes& to = registers_[instruction.to];
  const LaneSet diverged = whole_quads(~active_);
  if (op == Op::diverged) return set_truths(to, diverged);
  const Lanes& value = registers_[instruction.a];
  const int along = op == Op::across ? 1 : tile_side, beside = op == Op::across ? tile_side : 1;
  for (int lane = 0; lane < lane_count; ++lane) {
    const int own = lane & ~along, start = style == 0 ? own : style == 1 ? own & ~beside : own | beside;
    to[lane] = bits_of(holds(diverged, lane) ? 0 : real(value[start + along]) - real(value[start]));
  }
}

void Machine::use_texture(const Instruction& instruction, Op op, const Liberty* liberty) {
  const std::vector<Register>& list = program_.lists[instruction.list];
  Lanes& to = registers_[instruction.to];
  for_each_lane(active_, [&](int lane) {
    const Binding& unit = units_[std::min<std::size_t>(registers_[instruction.a][lane], units_.size() - 1)];
    const auto operand = [&](int index) { return registers_[list[index]][lane]; };
    const auto reals = [&](int at) {
      return glm::vec3(real(operand(at)), real(operand(at + 1)), real(operand(at + 2)));
    };
    const auto wholes = [&](int at) { return glm::ivec3(glm::uvec3(operand(at), operand(at + 1), operand(at + 2))); };
    if (op == Op::extent) {
      to[lane] = extent_of(*unit.texture,
                           static_cast<int>(registers_[instruction.b][lane]))[static_cast<int>(instruction.first)];
    } else if (op == Op::level) {
      to[lane] = bits_of(level_for(*unit.texture, reals(0), reals(3), reals(6), liberty));
    } else {
      const glm::uvec4 texel = op == Op::fetch ? fetch(*unit.texture, wholes(0), static_cast<int>(operand(3)))
                                               : sample(unit, reals(0), real(operand(3)), wholes(4), liberty);
      for (int channel = 0; channel < 4; ++channel) texel_[channel][lane] = texel[channel];
    }
  });
}

}  // namespace glproof::shader
