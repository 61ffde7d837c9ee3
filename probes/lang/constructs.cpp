// The sweep over the entries of constructs.glsl.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "cases/format/words.hpp"
#include "cases/sweep/dialect.hpp"
#include "cases/sweep/script.hpp"
#include "embedded/constructs_glsl.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

struct Construct {
  std::string name, about, code;
  cases::Level level;
  double answer;
};

/// An entry starts with a line such as "//# for-loop 100 14 | a for loop".
std::vector<Construct> read_constructs() {
  constexpr std::string_view mark = "//# ";
  std::vector<Construct> constructs;
  for (const std::string_view line : cases::lines_of(embedded::constructs_glsl)) {
    if (line.starts_with(mark)) {
      const cases::Words halves = cases::split(line.substr(mark.size()), '|'), words = cases::words_of(halves.at(0));
      const cases::Level level = cases::level_of(std::stoi(std::string(words.at(1))));
      constructs.push_back({std::string(words.at(0)), std::string(cases::trimmed(halves.at(1))), "", level,
                            cases::number_from(words.at(2), cases::Scalar::single)});
    } else if (!constructs.empty()) {
      constructs.back().code.append(line).append("\n");
    }
  }
  return constructs;
}

cases::Trial trial_of(const Construct& construct) {
  std::string function = construct.name;
  std::ranges::replace(function, '-', '_');
  const auto branch = [&](const char* arguments, std::vector<cases::Command> uniforms) {
    const std::string call = fmt::format("{}({})", function, arguments);
    const cases::Sample sample{std::move(uniforms), {construct.answer, 0, 0, 0}, {1.0 / 16, 0, 0, 0}};
    return cases::Branch{fmt::format("float value = {};", call), call, {}, {sample}};
  };
  return {.uniforms = {"uniform float two;", "uniform int three;"},
          .functions = construct.code,
          .branches = {branch("two, three", {cases::uniform_of("two", {cases::Scalar::single}, {2}),
                                             cases::uniform_of("three", {cases::Scalar::whole}, {3})}),
                       branch("2.0, 3", {})}};
}

cases::Member member_for(const Construct& construct, cases::ShaderStage stage) {
  return {{.id = {"lang", {{"construct", construct.name}, {"stage", std::string(name_of(stage))}}},
           .wording = {fmt::format("Computes a number by way of {} in a {} shader, from uniforms and from constants.",
                                   construct.about, name_of(stage)),
                       fmt::format("Write the shader without {}.", construct.about),
                       fmt::format("Shaders with {} get wrong numbers, or do not compile.", construct.about)},
           .promised = construct.level.promise()},
          [&construct](spec::GlslVersion /*dialect*/) { return trial_of(construct); }};
}

}  // namespace

cases::CaseChecks construct_checks() {
  static const std::vector<Construct> constructs = read_constructs();
  cases::CaseChecks checks;
  for (const cases::ShaderStage stage : {cases::ShaderStage::vertex, cases::ShaderStage::fragment}) {
    cases::Sweep sweep{{"lang", {{"topic", "together"}, {"stage", std::string(name_of(stage))}}}, stage, false};
    for (const Construct& construct : constructs) sweep.members.push_back(member_for(construct, stage));
    std::ranges::move(checks_of(std::move(sweep)), std::back_inserter(checks));
  }
  return checks;
}

}  // namespace glproof::probes
