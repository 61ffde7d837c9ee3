#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>

#include "fault.hpp"

namespace faulty {
namespace {

Hooks all_hooks() {
  Hooks hooks = result_hooks(fault());
  hooks.merge(claim_hooks(fault()));
  hooks.merge(old_driver_hooks(fault()));
  hooks.merge(failure_hooks(fault()));
  hooks.merge(compiler_crash_hooks(fault()));
  hooks.merge(chosen_draw_hooks(fault()));
  hooks.merge(subgroup_hooks(fault()));
  hooks.merge(pipeline_hooks(fault()));
  hooks.merge(hardware_hooks(fault()));
  hooks.merge(texture_hooks(fault()));
  if (hooks.empty() && !fault().kind.empty()) {
    std::fprintf(stderr, "GLPROOF_FAULT: no fault is named %s\n", fault().kind.c_str());
    std::exit(2);
  }
  return hooks;
}

}  // namespace

const Fault& fault() {
  static const Fault parsed = [] {
    const char* variable = std::getenv("GLPROOF_FAULT");
    const std::string text = variable == nullptr ? "" : variable;
    const auto split = [](const std::string& whole, char mark) {
      const std::size_t at = whole.find(mark);
      return std::pair(whole.substr(0, at), at == std::string::npos ? "" : whole.substr(at + 1));
    };
    const auto [kind, rest] = split(text, ':');
    const auto [subject, value] = split(rest, '=');
    return Fault{kind, subject, value};
  }();
  return parsed;
}

GLADapiproc real_function(const char* name) {
  static const auto load = reinterpret_cast<GLADloadfunc>(dlsym(dlopen("libEGL.so.1", RTLD_NOW), "eglGetProcAddress"));
  return load(name);
}

}  // namespace faulty

extern "C" GLADapiproc eglGetProcAddress(const char* name) {
  static const faulty::Hooks hooks = faulty::all_hooks();
  const std::string_view full = name;
  auto found = hooks.find(full);
  const bool has_suffix = full.ends_with("EXT") || full.ends_with("OES");
  // A fault that names a function means that one alone.
  if (found == hooks.end() && has_suffix && !faulty::fault().subject.starts_with("gl"))
    found = hooks.find(full.substr(0, full.size() - 3));
  return found == hooks.end() ? faulty::real_function(name) : found->second;
}
