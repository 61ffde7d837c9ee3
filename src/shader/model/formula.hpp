#pragma once

#include <functional>
#include <limits>
#include <string_view>

namespace glproof::shader {

inline constexpr double unknown_number = std::numeric_limits<double>::quiet_NaN();

enum class Arithmetic { real, whole };

/// The value of a buffer's size or an #if, with C's operators and floor, ceil, round, abs, sqrt, pow, min and max.
/// It is NaN if the text is no formula, or if it depends on a name whose value is NaN.
double evaluate(std::string_view formula, const std::function<double(std::string_view name)>& value_of,
                Arithmetic arithmetic = Arithmetic::real);

}  // namespace glproof::shader
