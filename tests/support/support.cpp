#include "support/support.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "analysis/store/store.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "host/native/system/files.hpp"

namespace glproof::test {

namespace fs = std::filesystem;

fs::path source_path(const fs::path& relative) { return GLPROOF_SOURCE_DIR / relative; }

std::string binary(const std::string& name) { return GLPROOF_BUILD_DIR "/bin/" + name; }

std::string faulty_driver() { return GLPROOF_BUILD_DIR "/tests/libfaulty_driver.so"; }

Outcome run(const Words& command, const Environment& environment, const std::string& input) {
  const Folder streams;
  write_file(streams / "in", input);
  std::string line = "env";
  for (const auto& [name, value] : environment) line += fmt::format(" {}={}", name, shell_word(value));
  for (const std::string& word : command) line += ' ' + shell_word(word);
  line += fmt::format(" <{0}/in >{0}/out 2>{0}/err", shell_word(streams.path().string()));
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(streams / "out"),
          read_file(streams / "err")};
}

Outcome glproof(Words arguments, const Environment& environment, const std::string& input) {
  arguments.insert(arguments.begin(), binary("glproof"));
  return run(arguments, environment, input);
}

report::Report report_of(Words arguments, const Environment& environment) {
  const Folder folder;
  arguments.insert(arguments.end(), {"-o", folder / "report.json"});
  if (environment.contains("GLPROOF_FAULT")) arguments.insert(arguments.end(), {"--egl-library", faulty_driver()});
  const Outcome outcome = glproof(arguments, environment);
  if (outcome.status != 0) throw std::runtime_error(fmt::format("exit {}: {}", outcome.status, outcome.err));
  return report::load(folder / "report.json");
}

std::string as_utf16(const std::string& text) {
  return "\xff\xfe" + run({"sh", "-c", R"(sed 's/$/\r/' | iconv -f UTF-8 -t UTF-16LE)"}, {}, text).out;
}

fs::path put_in_store(const report::Report& report, const fs::path& store) {
  return report::admit(report::validate(report::encode(report)), store, Durability::cached).file;
}

namespace driver {
namespace {

Environment mesa(const std::string& name, Environment environment = {}) {
  environment.insert({{"LIBGL_ALWAYS_SOFTWARE", "1"}, {"GALLIUM_DRIVER", name}});
  return environment;
}

Environment old_card(const std::string& version, const std::string& year) {
  return mesa("llvmpipe", {{"MESA_GL_VERSION_OVERRIDE", version},
                           {"MESA_GLSL_VERSION_OVERRIDE", "120"},
                           {"MESA_GLES_VERSION_OVERRIDE", "2.0"},
                           {"MESA_EXTENSION_MAX_YEAR", year},
                           {"MESA_EXTENSION_OVERRIDE", "-GL_ARB_framebuffer_object"}});
}

}  // namespace

Environment llvmpipe() { return mesa("llvmpipe"); }
Environment softpipe() { return mesa("softpipe"); }
Environment gl21() { return old_card("2.1", "2005"); }
Environment gl14() { return old_card("1.4", "2001"); }

}  // namespace driver

Environment with_fault(const std::string& fault, Environment environment) {
  environment["GLPROOF_FAULT"] = fault;
  return environment;
}

}  // namespace glproof::test
