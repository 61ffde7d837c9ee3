// GLSL ES 3.20 sections 5.4.1, 5.9, 8.3, 8.7 and 8.8. A result is wrapped to its type afterwards.
#include <algorithm>
#include <bit>
#include <cstdint>

#include "probes/builtin/table.hpp"

namespace glproof::probes::builtin {
namespace {

// Dividing a negative number is left open in some versions.
constexpr Domain any_whole{-0x1p32, 0x1p32}, natural{0, 0x1p32}, divisor{1, 300}, bit_number{0, 31}, field_side{0, 16};
constexpr Precision only_highp = Precision::highp;

Whole product(Whole a, Whole b) {
  return static_cast<Whole>(static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b));
}
Whole low_bits(Whole count) { return (Whole{1} << count) - 1; }
Whole itself(Whole x) { return x; }
std::uint32_t word_of(Whole x) { return static_cast<std::uint32_t>(x); }

Whole reversed(Whole x) {
  Whole result = 0;
  for (int bit = 0; bit < 32; ++bit) result = result << 1 | (x >> bit & 1);
  return result;
}

Whole signed_field(Whole x, Whole offset, Whole bits) {
  const Whole field = x >> offset & low_bits(bits);
  return bits > 0 && field > low_bits(bits - 1) ? field - (Whole{1} << bits) : field;
}

Whole with_field(Whole base, Whole field, Whole offset, Whole bits) {
  return (base & ~(low_bits(bits) << offset)) | (field & low_bits(bits)) << offset;
}

Real float_of_bits(Real x) { return std::bit_cast<float>(static_cast<std::uint32_t>(x.value)); }

Reals truth_if(bool holds) { return {holds ? 1.0 : 0.0}; }
bool is_true(Real x) { return x.value != 0; }

// clang-format off
Table whole_table(std::string_view type, Scalar scalar, cases::Level oldest) {
  constexpr std::string_view mixed = "T(T,T) V(V,S)";
  Table table{type, scalar, {
    {"op-add", "$0 + $1", mixed, {any_whole}, each([](Whole a, Whole b) { return a + b; }), oldest},
    {"op-subtract", "$0 - $1", mixed, {any_whole}, each([](Whole a, Whole b) { return a - b; }), oldest},
    {"op-multiply", "$0 * $1", mixed, {any_whole}, each(product), oldest},
    {"op-divide", "$0 / $1", "T(T,T)", {natural, divisor}, each([](Whole a, Whole b) { return a / b; }), oldest},
    {"op-remainder", "$0 % $1", "T(T,T)", {natural, divisor}, each([](Whole a, Whole b) { return a % b; }), es300},
    {"op-and", "$0 & $1", mixed, {any_whole}, each([](Whole a, Whole b) { return a & b; }), es300},
    {"op-or", "$0 | $1", mixed, {any_whole}, each([](Whole a, Whole b) { return a | b; }), es300},
    {"op-xor", "$0 ^ $1", mixed, {any_whole}, each([](Whole a, Whole b) { return a ^ b; }), es300},
    {"op-complement", "~$0", "T(T)", {any_whole}, each([](Whole x) { return ~x; }), es300, only_highp},
    {"op-shift-left", "$0 << $1", "T(T,I) V(V,uint)", {any_whole, bit_number},
     each([](Whole x, Whole n) { return product(x, Whole{1} << n); }), es300, only_highp},
    {"op-shift-right", "$0 >> $1", "T(T,U) V(V,int)", {any_whole, bit_number},
     each([](Whole x, Whole n) { return x >> n; }), es300, only_highp},
    {"to-float", "$F($0)", "F(T)", {any_whole}, each([](Real x) { return rounded_like(x.value, x); }), oldest},
    {"mix-select", "mix($0, $1, $2)", "T(T,T,B)", {any_whole},
     each([](Whole x, Whole y, Whole a) { return a != 0 ? y : x; }), {310, 450}},
    {"bitfieldinsert", "bitfieldInsert($0, $1, $2, $3)", "T(T,T,int,int)", {any_whole, any_whole, field_side},
     each(with_field), es310, only_highp},
    {"bitfieldreverse", "bitfieldReverse($0)", "T(T)", {any_whole}, each(reversed), es310, only_highp},
    {"bitcount", "bitCount($0)", "I(T)", {any_whole},
     each([](Whole x) { return Whole{std::popcount(word_of(x))}; }), es310, only_highp},
    {"findlsb", "findLSB($0)", "I(T)", {any_whole},
     each([](Whole x) { return Whole{x == 0 ? -1 : std::countr_zero(word_of(x))}; }), es310, only_highp},
    {"findmsb", "findMSB($0)", "I(T)", {any_whole},
     each([](Whole x) { return Whole{31 - std::countl_zero(word_of(x < 0 ? ~x : x))}; }), es310, only_highp},
  }};
  add_comparisons(table, oldest, es300);
  return table;
}

}  // namespace

Table int_table() {
  Table table = whole_table("int", Scalar::whole, es100);
  table.rows.insert(table.rows.end(), {
    {"op-negate", "-$0", "T(T)", {any_whole}, each([](Whole x) { return -x; })},
    {"abs", "abs($0)", "T(T)", {any_whole}, each([](Whole x) { return x < 0 ? -x : x; }), es300},
    {"sign", "sign($0)", "T(T)", {{-2, 2}}, each([](Whole x) { return std::clamp<Whole>(x, -1, 1); }), es300},
    {"to-uint", "$U($0)", "U(T)", {any_whole}, each(itself), es300},
    {"intbitstofloat", "intBitsToFloat($0)", "F(T)", {{0x3c000000, 0x44000000}},
     each(float_of_bits), es300, only_highp},
    {"bitfieldextract", "bitfieldExtract($0, $1, $2)", "T(T,int,int)", {any_whole, field_side},
     each(signed_field), es310, only_highp},
    {"imulextended", "$T low; imulExtended($0, $1, value, low)", "T(T,T)", {any_whole},
     each([](Whole a, Whole b) { return a * b >> 32; }), es310, only_highp},
  });
  return table;
}

Table uint_table() {
  Table table = whole_table("uint", Scalar::unsigned_whole, es300);
  table.rows.insert(table.rows.end(), {
    {"to-int", "$I($0)", "I(T)", {any_whole}, each(itself), es300},
    {"uintbitstofloat", "uintBitsToFloat($0)", "F(T)", {{0xbc000000, 0xc4000000}},
     each(float_of_bits), es300, only_highp},
    {"bitfieldextract", "bitfieldExtract($0, $1, $2)", "T(T,int,int)", {any_whole, field_side},
     each([](Whole x, Whole offset, Whole bits) { return x >> offset & low_bits(bits); }), es310, only_highp},
    {"umulextended", "$T low; umulExtended($0, $1, value, low)", "T(T,T)", {any_whole},
     each([](Whole a, Whole b) { return product(a, b) >> 32; }), es310, only_highp},
    {"uaddcarry", "$T carry; value = uaddCarry($0, $1, carry); value += 2u * carry", "T(T,T)", {{0x1p30, 0x1p32}},
     each([](Whole a, Whole b) { return a + b + 2 * ((a + b) >> 32); }), es310, only_highp},
    {"usubborrow", "$T borrow; value = usubBorrow($0, $1, borrow); value += 2u * borrow", "T(T,T)", {any_whole},
     each([](Whole a, Whole b) { return a - b + (a < b ? 2 : 0); }), es310, only_highp},
  });
  return table;
}

Table bool_table() {
  constexpr Domain either{0, 1};
  const Reference opposite = each([](Whole x) { return 1 - x; });
  const Reference differ = each([](Whole a, Whole b) { return a ^ b; });
  Table table{"bool", Scalar::boolean, {
    {"op-not", "!$0", "S(S)", {either}, opposite},
    {"op-and", "$0 && $1", "S(S,S)", {either}, each([](Whole a, Whole b) { return a & b; })},
    {"op-or", "$0 || $1", "S(S,S)", {either}, each([](Whole a, Whole b) { return a | b; })},
    {"op-xor", "$0 ^^ $1", "S(S,S)", {either}, differ},
    {"op-select", "$0 ? $1 : $2", "F(S,F,F)", {{-8, 8}},
     each([](Real c, Real a, Real b) { return is_true(c) ? a : b; })},
    {"not", "not($0)", "V(V)", {either}, opposite},
    {"any", "any($0)", "S(V)", {either},
     [](const Arguments& a) { return truth_if(std::ranges::any_of(a[0].components, is_true)); }},
    {"all", "all($0)", "S(V)", {either},
     [](const Arguments& a) { return truth_if(std::ranges::all_of(a[0].components, is_true)); }},
    {"equal", "equal($0, $1)", "V(V,V)", {either}, each([](Whole a, Whole b) { return 1 - (a ^ b); })},
    {"notequal", "notEqual($0, $1)", "V(V,V)", {either}, differ},
    {"to-float", "$F($0)", "F(T)", {either}, each(itself)},
    {"to-int", "$I($0)", "I(T)", {either}, each(itself)},
    {"to-uint", "$U($0)", "U(T)", {either}, each(itself), es300},
  }};
  add_equality(table, "S(T,T)", either, es100);
  for (Builtin& row : table.rows) row.lowest = only_highp;  // A bool has no precision.
  return table;
}
// clang-format on

}  // namespace glproof::probes::builtin
