// glproof-glslang FILE...: prints a line of JSON for each .vert or .frag, with its SPIR-V as "words" or else a "log".
//
// glslang's own command refuses ES below 3.10 and desktop GLSL below 3.30. Its library takes them if it is given no
// SPIR-V environment. That use is not documented and can crash, so it has a process of its own.
#include <fmt/format.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <cstdio>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/platform.hpp"

namespace {

nlohmann::json translate(const std::string& text, EShLanguage stage) {
  glslang::TShader shader(stage);
  const char* const start = text.c_str();
  shader.setStrings(&start, 1);
  if (!shader.parse(GetDefaultResources(), 110, false, EShMsgSuppressWarnings)) return {{"log", shader.getInfoLog()}};
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(EShMsgSuppressWarnings)) return {{"log", program.getInfoLog()}};

  std::vector<unsigned> words;
  spv::SpvBuildLogger logger;
  glslang::SpvOptions options;
  options.generateDebugInfo = true;
  glslang::GlslangToSpv(*program.getIntermediate(stage), words, &logger, &options);
  if (const std::string missing = logger.getAllMessages(); !missing.empty()) return {{"log", missing}};
  return {{"words", words}};
}

}  // namespace

int main(int argc, char** argv) try {
  glproof::platform::run_unattended();
  glslang::InitializeProcess();
  for (const std::string_view file : std::span(argv, argc).subspan(1)) {
    const nlohmann::json result =
        translate(glproof::read_file(file), file.ends_with(".vert") ? EShLangVertex : EShLangFragment);
    fmt::print("{}\n", result.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    std::fflush(stdout);
  }
  return glproof::exit_status::done;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return glproof::exit_status_for(error);
}
