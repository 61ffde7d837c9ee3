#pragma once

#include <vector>

#include "probes/cells/board.hpp"
#include "probes/cells/bytes.hpp"

namespace glproof::probes::cells {

enum class Conversion { to_float, normalized, integer };

/// Four components in a vertex array, and the values that a shader may get from them.
struct Sample {
  Bytes bytes;
  Range values;
};

struct AttributeType {
  const char* name;
  GLenum type;
  Conversion conversion;
  Rule promised;
  /// Of its extremes and of values between. The flag is for OpenGL before 4.2 and ES 2.0, which may use either rule for
  /// signed normalized numbers.
  Sample (*sample)(int number, bool allows_old_rule);
  GLint only_size = 0;  ///< For a packed type.
};

inline constexpr int attribute_samples = 3;

std::vector<AttributeType> attribute_types();

}  // namespace glproof::probes::cells
