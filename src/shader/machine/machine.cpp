#include "shader/machine/machine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/reference/transfer.hpp"
#include "shader/machine/math.hpp"

namespace glproof::shader {
namespace {

using Bits = std::uint32_t;
using Signed = std::int32_t;

Bits reversed(Bits bits) {
  Bits result = 0;
  for (int bit = 0; bit < 32; ++bit) result |= (bits >> bit & 1) << (31 - bit);
  return result;
}

/// Doubles hold every quotient exactly enough, and have a vector division.
Signed signed_quotient(Signed a, Signed b) {
  const double quotient = static_cast<double>(a) / (b == 0 ? 1 : b);
  return static_cast<Signed>(quotient > 0x1p31 - 1 ? -0x1p31 : quotient);
}

/// Every operation whose lanes are independent of each other and of the flow.
// clang-format off
void compute(Op op, Bits* to, const Lanes& a, const Lanes& b, const Lanes& c) {
  const auto reals = [&](auto function) { for_lanes<float>(to, a, b, c, function); };
  const auto bits = [&](auto function) { for_lanes<Bits>(to, a, b, c, function); };
  const auto wholes = [&](auto function) { for_lanes<Signed>(to, a, b, c, function); };
  switch (op) {
    case Op::copy: return bits([](Bits x) { return x; });
    case Op::add: return reals([](float x, float y) { return x + y; });
    case Op::subtract: return reals([](float x, float y) { return x - y; });
    case Op::multiply: return reals([](float x, float y) { return x * y; });
    case Op::multiply_add: return reals([](float x, float y, float z) { return x * y + z; });
    case Op::divide: return reals([](float x, float y) { return math::divide(x, y); });
    case Op::minimum: return reals([](float x, float y) { return y < x ? y : x; });
    case Op::maximum: return reals([](float x, float y) { return x < y ? y : x; });
    case Op::mix: return reals([](float x, float y, float t) { return math::mix(x, y, t); });
    case Op::floor: return reals([](float x) { return std::floor(x); });
    case Op::fract: return reals([](float x) { return x - std::floor(x); });
    case Op::truncate: return reals([](float x) { return std::trunc(x); });
    case Op::round:
    case Op::round_even: return reals([](float x) { return std::nearbyint(x); });
    case Op::square_root: return reals([](float x) { return math::square_root(x); });
    case Op::inverse_square_root: return reals([](float x) { return math::inverse_square_root(x); });
    case Op::exp2: return reals([](float x) { return static_cast<float>(math::exp2(x)); });
    case Op::log2: return reals([](float x) { return static_cast<float>(math::log2(x)); });
    case Op::power: return reals([](float x, float y) { return math::power(x, y); });
    case Op::sine: return reals([](float x) { return static_cast<float>(math::sine(x)); });
    case Op::cosine: return reals([](float x) { return static_cast<float>(math::cosine(x)); });
    case Op::angle: return reals([](float y, float x) { return math::angle(y, x); });
    case Op::less: return reals([](float x, float y) { return x < y; });
    case Op::less_or_equal: return reals([](float x, float y) { return x <= y; });
    case Op::equal: return reals([](float x, float y) { return x == y; });
    case Op::add_whole: return bits([](Bits x, Bits y) { return x + y; });
    case Op::subtract_whole: return bits([](Bits x, Bits y) { return x - y; });
    case Op::multiply_whole: return bits([](Bits x, Bits y) { return x * y; });
    case Op::high_product: return bits([](Bits x, Bits y) { return static_cast<Bits>(std::uint64_t{x} * y >> 32); });
    case Op::divide_signed: return wholes([](Signed x, Signed y) { return signed_quotient(x, y); });
    case Op::divide_unsigned: return bits([](Bits x, Bits y) { return x / std::max(y, 1U); });
    case Op::shift_left: return bits([](Bits x, Bits y) { return x << (y & 31); });
    case Op::shift_right: return bits([](Bits x, Bits y) { return x >> (y & 31); });
    case Op::shift_right_signed: return wholes([](Signed x, Signed y) { return x >> (y & 31); });
    case Op::bit_and: return bits([](Bits x, Bits y) { return x & y; });
    case Op::bit_or: return bits([](Bits x, Bits y) { return x | y; });
    case Op::bit_xor: return bits([](Bits x, Bits y) { return x ^ y; });
    case Op::bit_count: return bits([](Bits x) { return std::popcount(x); });
    case Op::bit_width: return bits([](Bits x) { return 32 - std::countl_zero(x); });
    case Op::bit_reverse: return bits([](Bits x) { return reversed(x); });
    case Op::same: return bits([](Bits x, Bits y) { return x == y; });
    case Op::less_signed: return wholes([](Signed x, Signed y) { return x < y; });
    case Op::less_unsigned: return bits([](Bits x, Bits y) { return x < y; });
    case Op::select: return bits([](Bits truth, Bits x, Bits y) { return (truth & x) | (~truth & y); });
    case Op::to_signed: return reals([](float x) { return math::to_signed(x); });
    case Op::to_unsigned: return reals([](float x) { return math::to_unsigned(x); });
    case Op::from_signed: return wholes([](Signed x) { return static_cast<float>(x); });
    case Op::from_unsigned: return bits([](Bits x) { return static_cast<float>(x); });
    case Op::to_half: return reals([](float x) { return math::half_bits(x); });
    case Op::from_half: return bits([](Bits x) { return static_cast<float>(reference::half_to_double(x & 0xFFFF)); });
    default: return;
  }
}
// clang-format on

void store_where(Bits* __restrict to, const Lanes& value, const Lanes& is_active) {
  for (int lane = 0; lane < lane_count; ++lane)
    to[lane] = (is_active[lane] & value[lane]) | (~is_active[lane] & to[lane]);
}

}  // namespace

Machine::Machine(const Program& program, std::span<const Binding> units, unsigned seed)
    : program_(program),
      units_(units),
      liberty_(seed),
      registers_(program.register_count),
      labels_(program.label_count) {
  for (const auto& [at, bits] : program.constants) registers_[at].fill(bits);
}

GLPROOF_VECTORISED Machine::Ending Machine::run(LaneSet lanes, std::int64_t most_rounds) {
  Ending ending;
  Lanes* const registers = registers_.data();
  LaneSet* const labels = labels_.data();
  labels[0] = lanes;
  const Instruction *const first = program_.instructions.data(), *const end = first + program_.instructions.size();
  const Instruction* next = first;
  const auto go_to = [&](std::uint32_t at) {
    ending.steps += next - (first + at);
    next = first + at;
  };
  while (next != end) {
    const Instruction& each = *next++;
    switch (each.op) {
      case Op::enter:
        if (labels[each.first] == 0) {
          go_to(each.second);
        } else if (const LaneSet arrived = std::exchange(labels[each.first], 0); arrived != active_) {
          set_truths(is_active_, active_ = arrived);
        }
        break;
      case Op::jump:
        labels[each.first] |= active_;
        break;
      case Op::branch: {
        const LaneSet taken = true_lanes(registers[each.a]);
        labels[each.first] |= active_ & taken;
        labels[each.second] |= active_ & ~taken;
        break;
      }
      case Op::repeat:
        if (labels[each.first] == 0) break;
        if (++ending.rounds <= most_rounds) {
          go_to(each.second);
          break;
        }
        if (ending.stuck_at == no_site) ending.stuck_at = each.site;
        ending.stuck |= std::exchange(labels[each.first], 0);
        break;
      case Op::discard:
        ending.discarded |= active_;
        break;
      case Op::store:
        store_where(registers[each.to].data(), registers[each.a], is_active_);
        break;
      case Op::gather:
        gather(each);
        break;
      case Op::scatter:
        scatter(each);
        break;
      case Op::across:
      case Op::upward:
      case Op::diverged:
        differentiate(each, each.op, 0);
        break;
      case Op::level:
      case Op::sample:
      case Op::fetch:
      case Op::extent:
        use_texture(each, each.op, nullptr);
        break;
      case Op::channel:
        registers[each.to] = texel_[each.first];
        break;
      case Op::loosely:
        run_loosely(each);
        break;
      default:
        compute(each.op, registers[each.to].data(), registers[each.a], registers[each.b], registers[each.c]);
    }
  }
  ending.steps += end - first;
  return ending;
}

}  // namespace glproof::shader
