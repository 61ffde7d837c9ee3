#include "host/native/cpu/cpu.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "host/native/child/child.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/parallel.hpp"

namespace glproof::native {
namespace {

constexpr std::chrono::seconds time_to_compile(30);

std::vector<shader::Translation> translate(const std::filesystem::path& executable,
                                           const std::vector<shader::StageSource>& sources) {
  if (!std::filesystem::exists(executable))
    throw InputError("this installation has no glproof-glslang, which the CPU needs to run a shader");
  const TemporaryFolder folder;
  std::vector<std::string> files;
  for (const auto& [is_fragment, text] : sources) {
    files.push_back((folder.path() / fmt::format("{}.{}", files.size(), is_fragment ? "frag" : "vert")).string());
    write_file(files.back(), text);
  }
  std::vector<shader::Translation> results;
  while (results.size() < files.size()) {
    runner::Command command{.words = {executable.string()}, .patience = time_to_compile};
    command.words.insert(command.words.end(), files.begin() + std::ssize(results), files.end());
    const runner::Ending ending = runner::run_child(command, [&](std::string_view line) {
      const nlohmann::json result = nlohmann::json::parse(line);
      results.push_back({result.value("words", std::vector<std::uint32_t>()), result.value("log", "")});
    });
    if (ending.cause == runner::Ending::Cause::interrupted) throw Interrupted();
    if (results.size() < files.size())
      results.push_back({.log = ending.cause == runner::Ending::Cause::timed_out ? "it did not finish" : "it crashed"});
  }
  return results;
}

}  // namespace

shader::Compiler glslang(std::filesystem::path executable) {
  if (executable.empty()) executable = runner::sibling_executable("glproof-glslang");
  return [executable](const std::vector<shader::StageSource>& sources) { return translate(executable, sources); };
}

void on_every_core(int count, const std::function<void(int)>& job) {
  count == 1 ? job(0) : run_in_parallel(count, uv_available_parallelism(), job);
}

}  // namespace glproof::native
