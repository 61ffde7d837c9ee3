#include "probes/builtin/table.hpp"

#include <algorithm>

namespace glproof::probes::builtin {
namespace {

Reference for_each_component(std::function<Real(const Reals&)> function) {
  return [function = std::move(function)](const Arguments& arguments) {
    std::size_t width = 0;
    for (const Argument& argument : arguments) width = std::max(width, argument.components.size());
    Reals result, operands(arguments.size());
    for (std::size_t i = 0; i < width; ++i) {
      for (std::size_t k = 0; k < arguments.size(); ++k)
        operands[k] = arguments[k].components[i % arguments[k].components.size()];
      result.push_back(function(operands));
    }
    return result;
  };
}

Whole whole_of(Real x) { return static_cast<Whole>(x.value); }

/// Keeps the low 32 bits, which a double might otherwise round away.
Real real_of(Whole x) { return static_cast<double>(x % (Whole{1} << 40)); }

Real truth(bool holds) { return holds ? 1 : 0; }

bool are_equal(const Arguments& a) {
  return std::ranges::equal(a[0].components, a[1].components, {}, &Real::value, &Real::value);
}

}  // namespace

Reference each(Real (*function)(Real)) {
  return for_each_component([=](const Reals& x) { return function(x[0]); });
}
Reference each(Real (*function)(Real, Real)) {
  return for_each_component([=](const Reals& x) { return function(x[0], x[1]); });
}
Reference each(Real (*function)(Real, Real, Real)) {
  return for_each_component([=](const Reals& x) { return function(x[0], x[1], x[2]); });
}
Reference each(Whole (*function)(Whole)) {
  return for_each_component([=](const Reals& x) { return real_of(function(whole_of(x[0]))); });
}
Reference each(Whole (*function)(Whole, Whole)) {
  return for_each_component([=](const Reals& x) { return real_of(function(whole_of(x[0]), whole_of(x[1]))); });
}
Reference each(Whole (*function)(Whole, Whole, Whole)) {
  return for_each_component(
      [=](const Reals& x) { return real_of(function(whole_of(x[0]), whole_of(x[1]), whole_of(x[2]))); });
}
Reference each(Whole (*function)(Whole, Whole, Whole, Whole)) {
  return for_each_component([=](const Reals& x) {
    return real_of(function(whole_of(x[0]), whole_of(x[1]), whole_of(x[2]), whole_of(x[3])));
  });
}

void add_equality(Table& table, std::string_view signatures, Domain domain, cases::Level level) {
  const Reference same = [](const Arguments& a) { return Reals{truth(are_equal(a))}; };
  const Reference differs = [](const Arguments& a) { return Reals{truth(!are_equal(a))}; };
  table.rows.push_back({"op-equal", "$0 == $1", signatures, {domain}, same, level});
  table.rows.push_back({"op-not-equal", "$0 != $1", signatures, {domain}, differs, level});
}

void add_comparisons(Table& table, cases::Level level, cases::Level selections) {
  const bool is_float = table.scalar == Scalar::single;
  const Domain wide = is_float ? Domain{-8, 8} : Domain{-0x1p32, 0x1p32};
  const Precision lowest = is_float ? Precision::lowp : Precision::mediump;
  const Reference less = each([](Real a, Real b) { return truth(a.value < b.value); });
  const Reference at_most = each([](Real a, Real b) { return truth(a.value <= b.value); });
  const Reference greater = each([](Real a, Real b) { return truth(a.value > b.value); });
  const Reference at_least = each([](Real a, Real b) { return truth(a.value >= b.value); });
  // clang-format off
  table.rows.insert(table.rows.end(), {
    {"op-less", "$0 < $1", "bool(S,S)", {wide}, less, level},
    {"op-less-equal", "$0 <= $1", "bool(S,S)", {wide}, at_most, level},
    {"op-greater", "$0 > $1", "bool(S,S)", {wide}, greater, level},
    {"op-greater-equal", "$0 >= $1", "bool(S,S)", {wide}, at_least, level},
    {"lessthan", "lessThan($0, $1)", "B(V,V)", {wide}, less, level},
    {"lessthanequal", "lessThanEqual($0, $1)", "B(V,V)", {wide}, at_most, level},
    {"greaterthan", "greaterThan($0, $1)", "B(V,V)", {wide}, greater, level},
    {"greaterthanequal", "greaterThanEqual($0, $1)", "B(V,V)", {wide}, at_least, level},
    {"equal", "equal($0, $1)", "B(V,V)", {wide}, each([](Real a, Real b) { return truth(a.value == b.value); }), level},
    {"notequal", "notEqual($0, $1)", "B(V,V)", {wide},
     each([](Real a, Real b) { return truth(a.value != b.value); }), level},
    {"min", "min($0, $1)", "T(T,T) V(V,S)", {wide},
     each([](Real a, Real b) { return b.value < a.value ? b : a; }), selections, lowest},
    {"max", "max($0, $1)", "T(T,T) V(V,S)", {wide},
     each([](Real a, Real b) { return a.value < b.value ? b : a; }), selections, lowest},
    {"clamp", "clamp($0, $1, $2)", "T(T,T,T) V(V,S,S)", {wide},
     each([](Real x, Real low, Real high) {
       return low.value > high.value ? open_result() : Real(std::clamp(x.value, low.value, high.value));
     }), selections, lowest},
    {"to-bool", "$B($0)", "B(T)", {{-1, 1, 0.5}}, each([](Real x) { return truth(x.value != 0); }), level},
  });
  // clang-format on
  add_equality(table, "bool(T,T)", wide, level);
}

}  // namespace glproof::probes::builtin
