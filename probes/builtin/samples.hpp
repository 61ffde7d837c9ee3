#pragma once

#include <random>
#include <string_view>
#include <vector>

#include "probes/builtin/table.hpp"

namespace glproof::probes::builtin {

/// One overload.
struct Signature {
  cases::Type result;
  std::vector<cases::Type> arguments;
};

struct Call {
  Arguments arguments;
  Reals result;
};

/// Draws arguments that the precision holds exactly, and that have an answer within its range.
class Sampler {
 public:
  Sampler(const Builtin& row, const Accuracy& accuracy);

  /// `number` counts the samples of this signature.
  Call draw(const Signature& signature, int number);

 private:
  double share();
  double component(Scalar scalar, Domain domain);
  bool settle(Real& result, Scalar scalar) const;

  const Builtin& row_;
  const Accuracy& accuracy_;
  std::mt19937 random_;
};

}  // namespace glproof::probes::builtin
