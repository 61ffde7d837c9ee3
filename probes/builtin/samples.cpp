#include "probes/builtin/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <stdexcept>

#include "cases/sweep/script.hpp"

namespace glproof::probes::builtin {
namespace {

/// Without the most negative int, which has no negation and no literal.
Domain range_of(Scalar scalar, const Accuracy& accuracy) {
  const bool is_unsigned = scalar == Scalar::unsigned_whole;
  const double largest = std::ldexp(1, std::min(accuracy.whole_bits, is_unsigned ? 32 : 31)) - 1;
  return {is_unsigned ? 0 : -largest, largest};
}

/// Chance alone would seldom make two arguments equal, or all the bools of a vector.
void steer(Arguments& arguments, int number) {
  if (arguments.front().type.scalar == Scalar::boolean && number < 4) {
    for (std::size_t k = 0; k < arguments.size(); ++k) {
      for (Real& component : arguments[k].components) component.value = number >> k & 1;
    }
    Real& last = arguments.front().components.back();
    if (arguments.size() == 1 && number >= 2) last.value = 1 - last.value;
  } else if (arguments.size() == 2 && number % 2 == 0) {
    // All but the last component, and for every other such sample that one too.
    const Reals& first = arguments[0].components;
    std::copy(first.begin(), first.end() - (number % 4 == 0 ? 0 : 1), arguments[1].components.begin());
  }
}

}  // namespace

Sampler::Sampler(const Builtin& row, const Accuracy& accuracy)
    : row_(row), accuracy_(accuracy), random_(std::accumulate(row.code.begin(), row.code.end(), 0U)) {}

/// The standard fixes the generator's numbers, but not those of its distributions.
double Sampler::share() { return std::ldexp(random_(), -32); }

double Sampler::component(Scalar scalar, Domain domain) {
  if (scalar == Scalar::boolean) return share() < 0.5 ? 0 : 1;
  if (scalar == Scalar::single) {
    const double reach = std::max(accuracy_.largest - 2, 0.7);  // Leaves lowp the room for a dot product.
    const double low = std::max(domain.low, -reach), high = std::min(domain.high, reach);
    const double step = std::max(domain.step, accuracy_.least_step * 2);
    return cases::with_mantissa(std::round(std::lerp(low, high, share()) / step) * step, accuracy_.bits);
  }
  const Domain range = range_of(scalar, accuracy_);
  const double low = std::max(domain.low, range.low), high = std::min(domain.high, range.high);
  const double anywhere = std::floor(low + (high + 1 - low) * share());
  // Small numbers must be as common as large ones.
  const bool shrinks = low <= 0 && high > 1000 && share() < 0.5;
  return shrinks ? std::trunc(std::ldexp(anywhere, -static_cast<int>(share() * accuracy_.whole_bits))) : anywhere;
}

/// Wraps an integer as highp does. False if the result is open, out of range, or too uncertain to tell anything.
bool Sampler::settle(Real& result, Scalar scalar) const {
  if (scalar == Scalar::single)
    return std::abs(result.value) < accuracy_.largest && result.error < std::max(std::abs(result.value), 1.0) / 4;
  if (result.error != 0) return false;
  if (accuracy_.whole_bits < 32) {
    const Domain range = range_of(scalar, accuracy_);
    return result.value >= range.low && result.value <= range.high;
  }
  const auto bits = static_cast<std::uint32_t>(static_cast<Whole>(result.value));
  result.value = scalar == Scalar::whole ? static_cast<std::int32_t>(bits) : static_cast<double>(bits);
  return true;
}

Call Sampler::draw(const Signature& signature, int number) {
  constexpr int most_tries = 10'000;
  for (int tries = 0; tries < most_tries; ++tries) {
    Call call;
    for (const cases::Type& type : signature.arguments) {
      const Domain domain = row_.domains[std::min(call.arguments.size(), row_.domains.size() - 1)];
      Reals& components = call.arguments.emplace_back(Argument{type}).components;
      for (int i = 0; i < type.components(); ++i)
        components.emplace_back(component(type.scalar, domain), 0, &accuracy_);
    }
    if (signature.result.scalar == Scalar::boolean) steer(call.arguments, number);
    call.result = row_.reference(call.arguments);
    if (std::ranges::all_of(call.result, [&](Real& part) { return settle(part, signature.result.scalar); }))
      return call;
  }
  throw std::logic_error(fmt::format("no arguments suit {}", row_.code));
}

}  // namespace glproof::probes::builtin
