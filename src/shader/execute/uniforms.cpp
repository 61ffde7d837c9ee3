#include "shader/execute/uniforms.hpp"

#include <algorithm>

#include "shader/machine/lanes.hpp"

namespace glproof::shader {
namespace {

std::uint32_t bits_for(Scalar scalar, double number) {
  if (scalar == Scalar::real) return bits_of(static_cast<float>(number));
  if (scalar == Scalar::boolean) return bits_of(number != 0);
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(number, -0x1p62, 0x1p62)));
}

/// The compatibility profile's matrices are never set.
bool is_identity(const Port& uniform) {
  return uniform.name.starts_with("gl_") && uniform.name.find("Matrix") != std::string::npos;
}

bool is_used(const Port& uniform) {
  return std::ranges::any_of(uniform.registers, [](Register each) { return each != 0; });
}

}  // namespace

std::vector<Constant> uniforms_of(const Program& program, const Pipeline& pipeline, const Pass& pass, Size whole,
                                  const Moment& moment) {
  std::vector<Constant> values;
  for (const Port& uniform : program.uniforms) {
    const int count = static_cast<int>(uniform.registers.size());
    if (!is_used(uniform)) continue;
    std::vector<std::uint32_t> bits = uniform.initial;
    bits.resize(count);
    if (uniform.scalar == Scalar::sampler) {
      bits[0] = std::ranges::find(pass.inputs, uniform.name, &Input::sampler) - pass.inputs.begin();
    } else if (is_identity(uniform)) {
      for (int i = 0; i < count; i += count == 9 ? 4 : 5) bits[i] = bits_of(1.0F);
    } else if (const auto given = uniform_value(pipeline, pass, uniform.name, count, whole, moment)) {
      std::ranges::transform(given->numbers, bits.begin(),
                             [&](double number) { return bits_for(uniform.scalar, number); });
    }
    for (int i = 0; i < count; ++i) values.push_back({uniform.registers[i], bits[i]});
  }
  return values;
}

void list_unset_uniforms(const Program& program, const Pipeline& pipeline, const Pass& pass,
                         std::vector<std::string>& names) {
  for (const Port& uniform : program.uniforms) {
    if (!is_used(uniform) || uniform.scalar == Scalar::sampler || is_identity(uniform)) continue;
    if (uniform_value(pipeline, pass, uniform.name, static_cast<int>(uniform.registers.size()), {1, 1}, {})) continue;
    const std::string name =
        uniform.name.ends_with(']') ? uniform.name.substr(0, uniform.name.rfind('[')) : uniform.name;
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
}

}  // namespace glproof::shader
