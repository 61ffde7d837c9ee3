// Turns a row of a table into GLSL.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "cases/format/words.hpp"
#include "cases/sweep/script.hpp"
#include "probes/builtin/samples.hpp"

namespace glproof::probes::builtin {
namespace {

using cases::Type;

enum class Source { uniforms, constants };

constexpr std::string_view type_letters = "TVFIUB";

/// Every width, from both sources, at each precision and in both stages would take five times as long to compile. So
/// they take turns, such that a function meets each width from both sources in some check.
std::vector<int> widths_for(Source source, Precision precision, cases::ShaderStage stage) {
  using Widths = std::vector<int>;
  const bool is_fragment = stage == cases::ShaderStage::fragment;
  if (precision == Precision::highp) {
    if (source == Source::uniforms) return is_fragment ? Widths{1, 3} : Widths{4};
    return is_fragment ? Widths{2} : Widths{1, 3};
  }
  if (source == Source::uniforms) return is_fragment ? Widths{1, 2} : Widths{2};
  return is_fragment ? Widths{4} : Widths{3};
}

Type type_for(std::string_view word, Scalar scalar, int width) {
  if (word == "S") return {scalar};
  if (word.size() > 1) return cases::type_named(word).value_or(Type{});
  const std::array scalars{scalar, scalar, Scalar::single, Scalar::whole, Scalar::unsigned_whole, Scalar::boolean};
  return {scalars.at(type_letters.find(word)), width};
}

/// Nothing if the signature has no overload of that width.
std::optional<Signature> signature_from(std::string_view text, Scalar scalar, int width) {
  if (width == 1 && text.find('V') != std::string_view::npos) return std::nullopt;
  std::vector<Type> types;
  for (std::size_t end = 0; (end = text.find_first_of("(,)")) != std::string_view::npos; text.remove_prefix(end + 1))
    types.push_back(type_for(text.substr(0, end), scalar, width));
  return Signature{types.front(), {types.begin() + 1, types.end()}};
}

std::string literal_of(const Argument& argument) {
  std::vector<std::string> numbers;
  for (const Real& number : argument.components) {
    if (argument.type.scalar == Scalar::boolean) {
      numbers.emplace_back(number.value != 0 ? "true" : "false");
    } else if (argument.type.scalar == Scalar::single) {
      numbers.push_back(fmt::format("{:#}", static_cast<float>(number.value)));
    } else {
      numbers.push_back(fmt::format("{:.0f}{}", number.value, argument.type.scalar == Scalar::whole ? "" : "u"));
    }
  }
  return fmt::format("{}({})", numbers.size() == 1 ? "" : argument.type.name(), fmt::join(numbers, ", "));
}

/// Builds the trial of one check.
class TrialBuilder {
 public:
  TrialBuilder(const Builtin& row, Scalar scalar, Precision precision, spec::GlslVersion dialect)
      : row_(row), scalar_(scalar), precision_(precision), accuracy_(accuracy_of(precision, dialect)) {
    trial.bits = accuracy_.bits;
  }

  void add_branch(const Signature& signature, int width, Source source) {
    cases::Branch& branch = trial.branches.emplace_back();
    branch.type = {signature.result.scalar, signature.result.rows};
    std::vector<std::string> arguments;
    for (int number = 0, count = 1; number < count; ++number) {
      const Call call = sampler_.draw(signature, number);
      std::vector<cases::Command> uniforms;
      arguments.clear();
      for (const Argument& argument : call.arguments)
        arguments.push_back(source == Source::constants ? literal_of(argument) : from_uniforms(argument, uniforms));
      add_samples(branch, signature.result, call.result, uniforms);
      // The largest of more samples says more of a function that has an error to measure.
      const bool has_error = std::ranges::any_of(call.result, [](const Real& part) { return part.error > 0; });
      if (number == 0 && source == Source::uniforms) count = signature.result.is_matrix() ? 2 : has_error ? 12 : 6;
    }
    branch.shown = code_with(arguments, width);
    const bool is_expression = branch.shown.find("value") == std::string::npos;
    const std::string statements = (is_expression ? "value = " : "") + branch.shown + ';';
    if (signature.result.is_matrix()) {
      trial.uniforms.insert("uniform int column;");
      branch.code =
          fmt::format("{} m = {}; {} value = m[0];", qualified(signature.result), branch.shown, qualified(branch.type));
      for (int column = 1; column < signature.result.columns; ++column)
        branch.code += fmt::format(" if (column == {0}) value = m[{0}];", column);
    } else {
      branch.code = fmt::format("{} value; {}", qualified(branch.type), statements);
    }
    trial.is_measured = trial.is_measured || signature.result.scalar == Scalar::single;
  }

  cases::Trial trial;

 private:
  [[nodiscard]] std::string qualified(const Type& type) const {
    return type.scalar == Scalar::boolean ? type.name() : fmt::format("{} {}", name_of(precision_), type.name());
  }

  /// Each column takes a uniform of four components. A signed scalar is stored negated and negated again in the shader,
  /// since GPUs fold the sign into the instruction, and have got that wrong.
  std::string from_uniforms(const Argument& argument, std::vector<cases::Command>& uniforms) {
    const Type type = argument.type, four{type.scalar, 4};
    const bool is_negated = type.components() == 1 && (type.scalar == Scalar::single || type.scalar == Scalar::whole);
    std::vector<std::string> columns;
    for (int column = 0; column < type.columns; ++column) {
      const std::string name = fmt::format("{}{}{}", precision_ == Precision::lowp ? "low_" : "",
                                           Type{type.scalar}.name().front(), uniforms.size());
      std::vector<double> numbers(4);
      for (int i = 0; i < type.rows; ++i)
        numbers[i] = argument.components[column * type.rows + i].value * (is_negated ? -1 : 1);
      uniforms.push_back(cases::uniform_of(name, four, numbers));
      trial.uniforms.insert(fmt::format("uniform {} {};", qualified(four), name));
      columns.push_back(name + std::string(".xyz", type.rows == 4 ? 0 : type.rows + 1));
    }
    if (type.is_matrix()) return fmt::format("{}({})", type.name(), fmt::join(columns, ", "));
    return is_negated ? fmt::format("(-{})", columns.front()) : columns.front();
  }

  static void add_samples(cases::Branch& branch, Type type, const Reals& result,
                          const std::vector<cases::Command>& uniforms) {
    for (int column = 0; column < type.columns; ++column) {
      cases::Sample& sample = branch.samples.emplace_back(cases::Sample{uniforms});
      if (type.is_matrix())
        sample.uniforms.push_back(cases::uniform_of("column", {Scalar::whole}, {static_cast<double>(column)}));
      for (int i = 0; i < type.rows; ++i) {
        sample.exact[i] = result.at(column * type.rows + i).value;
        sample.tolerance[i] = result.at(column * type.rows + i).error;
      }
    }
  }

  [[nodiscard]] std::string code_with(const std::vector<std::string>& arguments, int width) const {
    std::string code;
    for (std::size_t at = 0; at < row_.code.size(); ++at) {
      if (row_.code[at] != '$') {
        code += row_.code[at];
      } else if (const std::string_view letter = row_.code.substr(++at, 1); letter >= "A") {
        code += type_for(letter, scalar_, width).name();
      } else {
        code += arguments.at(letter.front() - '0');
      }
    }
    return code;
  }

  const Builtin& row_;
  Scalar scalar_;
  Precision precision_;
  Accuracy accuracy_;
  Sampler sampler_{row_, accuracy_};
};

}  // namespace

cases::Trial trial_of(const Builtin& row, Scalar scalar, Precision precision, cases::ShaderStage stage,
                      spec::GlslVersion dialect) {
  TrialBuilder builder(row, scalar, precision, dialect);
  for (const std::string_view text : cases::split(row.signatures, ' ')) {
    const bool has_widths = text.find_first_of(type_letters) != std::string_view::npos;
    for (const Source source : {Source::uniforms, Source::constants}) {
      for (const int width : widths_for(source, precision, stage)) {
        if (const auto signature = signature_from(text, scalar, width)) builder.add_branch(*signature, width, source);
        if (!has_widths) break;
      }
    }
    if (precision != Precision::highp) break;  // The further signatures mix scalars in, or are larger matrices.
  }
  return std::move(builder.trial);
}

}  // namespace glproof::probes::builtin
