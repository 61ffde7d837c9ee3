#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "probes/builtin/table.hpp"
#include "probes/case_checks.hpp"
#include "probes/probes.hpp"

namespace glproof::probes {
namespace {

using builtin::Precision;
using cases::ShaderStage;

/// The row's code, with letters for its arguments.
std::string call_text(std::string_view code) {
  std::string text;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const bool is_mark = code[at] == '$';
    const char next = is_mark ? code[++at] : code[at];
    text += is_mark && next <= '9' ? static_cast<char>('a' + next - '0') : next;
  }
  return text;
}

cases::Member member_for(const builtin::Table& table, const builtin::Builtin& row, Precision precision,
                         ShaderStage stage) {
  const std::string call = call_text(row.code);
  const bool is_highp = precision == Precision::highp;
  const engine::Check check{
      .id = {"builtin",
             {{"function", std::string(row.name)},
              {"type", std::string(table.type)},
              {"precision", std::string(name_of(precision))},
              {"stage", std::string(name_of(stage))}}},
      .wording = {fmt::format("Computes `{}` for {} {} in a {} shader, from uniforms and from constants. For a float, "
                              "the value is the largest error.",
                              call, name_of(precision), table.type, name_of(stage)),
                  fmt::format("Work out `{}` from other operations{}.", call, is_highp ? "" : ", or at highp"),
                  fmt::format("Shaders that use `{}` get wrong numbers.", call)},
      // On the desktop a precision has no meaning.
      .promised = is_highp ? row.level.promise() : row.level.promise() & spec::es()};
  return {check, [&row, scalar = table.scalar, precision, stage](spec::GlslVersion dialect) {
            return builtin::trial_of(row, scalar, precision, stage, dialect);
          }};
}

/// The tables that share a program. A compiler's time grows faster than the length of a shader.
struct Part {
  const char* name;
  std::vector<builtin::Table> tables;
};

const std::vector<Part>& parts() {
  using namespace builtin;
  static const std::vector<Part> all{{"operators", {float_operator_table(), bool_table()}},
                                     {"angles", {angle_and_power_table()}},
                                     {"common", {common_function_table(), geometry_table()}},
                                     {"integers", {int_table(), uint_table()}},
                                     {"matrices", {square_matrix_table(), oblong_matrix_table()}}};
  return all;
}

cases::Sweep sweep_for(const Part& part, Precision precision, ShaderStage stage) {
  cases::Sweep sweep{{"builtin",
                      {{"topic", "together"},
                       {"construct", part.name},
                       {"precision", std::string(name_of(precision))},
                       {"stage", std::string(name_of(stage))}}},
                     stage,
                     precision == Precision::highp};
  for (const builtin::Table& table : part.tables) {
    for (const builtin::Builtin& row : table.rows) {
      if (precision <= row.lowest) sweep.members.push_back(member_for(table, row, precision, stage));
      // lowp is for colours, and its few rows need no program of their own.
      if (precision == Precision::mediump && row.lowest == Precision::lowp && stage == ShaderStage::fragment)
        sweep.members.push_back(member_for(table, row, Precision::lowp, stage));
    }
  }
  return sweep;
}

}  // namespace

const cases::CaseChecks& builtin_case_checks() {
  static const cases::CaseChecks all = [] {
    cases::CaseChecks checks;
    for (const Part& part : parts()) {
      for (const Precision precision : {Precision::highp, Precision::mediump}) {
        for (const ShaderStage stage : {ShaderStage::vertex, ShaderStage::fragment})
          std::ranges::move(checks_of(sweep_for(part, precision, stage)), std::back_inserter(checks));
      }
    }
    return checks;
  }();
  return all;
}

const engine::Probe& builtin_probe() {
  static const engine::Probe probe{"builtin", checks_in(builtin_case_checks())};
  return probe;
}

}  // namespace glproof::probes
