#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "cases/format/type.hpp"
#include "cases/sweep/dialect.hpp"
#include "cases/sweep/sweep.hpp"
#include "probes/builtin/real.hpp"

// What the tables of built-in functions and operators are written in.
namespace glproof::probes::builtin {

using cases::es100;
using cases::es300;
using cases::es310;
using cases::es320;
using cases::Scalar;

/// Where the components of an argument are drawn from, as far as its type and precision reach.
struct Domain {
  double low, high;
  double step = 0;  ///< A coarse one makes equal arguments and ties common.
};

/// A matrix has its components column by column.
struct Argument {
  cases::Type type;
  Reals components;
};

using Arguments = std::vector<Argument>;
using Reference = std::function<Reals(const Arguments&)>;

struct Builtin {
  std::string_view name;
  /// GLSL with $0, $1 and so on for the arguments, and $T, $B and so on for types as below. It is an expression, or
  /// else statements that set `value`.
  std::string_view code;
  /// Such as "T(T,T) V(V,S)". T is the table's scalar type or a vector of it, V only a vector, and S only the scalar.
  /// F, I, U and B are floats, ints, uints and bools of the same width. Any other type is as GLSL names it.
  std::string_view signatures;
  std::vector<Domain> domains;  ///< The last one serves the remaining arguments too.
  Reference reference;
  cases::Level level = es100;
  Precision lowest = Precision::mediump;
};

struct Table {
  std::string_view type;  ///< As in the names of its checks.
  Scalar scalar;
  std::vector<Builtin> rows;
};

Table float_operator_table();
Table angle_and_power_table();
Table common_function_table();
Table geometry_table();
Table int_table();
Table uint_table();
Table bool_table();
Table square_matrix_table();
Table oblong_matrix_table();

// References that work on one component at a time. A scalar argument serves every component.
using Whole = std::int64_t;
Reference each(Real (*function)(Real));
Reference each(Real (*function)(Real, Real));
Reference each(Real (*function)(Real, Real, Real));
Reference each(Whole (*function)(Whole));
Reference each(Whole (*function)(Whole, Whole));
Reference each(Whole (*function)(Whole, Whole, Whole));
Reference each(Whole (*function)(Whole, Whole, Whole, Whole));

/// The comparisons that floats and integers share, and from `selections` on, min, max and clamp.
void add_comparisons(Table& table, cases::Level level, cases::Level selections);

/// The functions that pack floats into a uint, and unpack them.
void add_packing(Table& table);

/// == and != of whole values.
void add_equality(Table& table, std::string_view signatures, Domain domain, cases::Level level);

/// The branches and samples of one check. They are the same in every run.
cases::Trial trial_of(const Builtin& row, Scalar scalar, Precision precision, cases::ShaderStage stage,
                      spec::GlslVersion dialect);

}  // namespace glproof::probes::builtin
