#include "engine/gl/relay.hpp"

#include <fmt/format.h>

#include <string>

#include "core/spec/rules.hpp"
#include "embedded/quad_glsl.hpp"

namespace glproof::gl {

Program fragment_program_with(const Driver& driver, std::initializer_list<Uniform> uniforms, std::string_view body,
                              const Preamble& preamble) {
  const auto for_each = [&](std::string_view pattern) {
    std::string text;
    for (const Uniform& each : uniforms)
      text += fmt::format(fmt::runtime(pattern), fmt::arg("type", each.type), fmt::arg("name", each.name));
    return text;
  };
  if (!driver.is_llvmpipe() || !driver.has(spec::rules::integer_shaders))
    return fragment_program(driver, for_each("uniform {type} {name};\n").append(body), preamble);

  const std::string vertex =
      for_each("uniform {type} {name};\nflat out {type} relayed_{name};\n").append(embedded::quad_glsl);
  const std::string fragment = for_each("flat in {type} relayed_{name};\n#define {name} relayed_{name}\n").append(body);
  const Preamble relay{.macros = {{"RELAY", for_each("relayed_{name} = {name};")}}, .version = preamble.version};
  return {portable_shader(driver, GL_VERTEX_SHADER, vertex, relay),
          portable_shader(driver, GL_FRAGMENT_SHADER, fragment, preamble)};
}

}  // namespace glproof::gl
