#include "shader/execute/compile.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "shader/model/log.hpp"

namespace glproof::shader {
namespace {

/// Drivers take texture2D under a core version, and glslang does not.
std::string source_of(Code code, spec::GlslVersion version) {
  code.version = version;
  code.profile = !version.is_es && version.number >= 150 ? "compatibility" : "";
  return code.source(version);
}

std::vector<spec::GlslVersion> versions_for(const Pipeline& pipeline, const Pass& pass) {
  if (pass.fragment.version) return {*pass.fragment.version};
  std::vector<spec::GlslVersion> versions{{300, true}, {100, true}, {460}, {330}, {120}};
  if (pipeline.usual_version) {
    std::erase(versions, *pipeline.usual_version);
    versions.insert(versions.begin(), *pipeline.usual_version);
  }
  return versions;
}

/// One pass on its way through its versions.
struct Attempts {
  std::vector<spec::GlslVersion> versions;
  std::size_t next = 0;
  std::string complaint;
  int reach = -1;  ///< Its line. The furthest is the likeliest to be about the shader and not the version.

  void note(const Pipeline& pipeline, const Code& code, const Translation& rejected) {
    const std::vector<report::LogLine> log = read_log(pipeline, code, rejected.log);
    if (const int line = log.empty() ? 0 : log.front().line; line > reach) {
      reach = line;
      complaint = fmt::format("glslang rejects it under #version {}: {}", versions[next].directive(),
                              log.empty() ? "it gives no reason" : log_text(log, pipeline.files).front());
    }
    if (++next == versions.size()) throw InputError(complaint);
  }
};

}  // namespace

std::vector<CompiledPass> compile_passes(const Pipeline& pipeline, const Compiler& compiler,
                                         std::span<const spec::GlslVersion> versions) {
  std::vector<CompiledPass> compiled(pipeline.passes.size());
  std::vector<Attempts> attempts;
  std::vector<std::size_t> open;
  for (const Pass& pass : pipeline.passes) {
    attempts.push_back({versions.empty() ? versions_for(pipeline, pass) : std::vector{versions[open.size()]}});
    open.push_back(open.size());
  }
  while (!open.empty()) {
    std::vector<StageSource> sources;
    for (const std::size_t index : open) {
      const Pass& pass = pipeline.passes[index];
      const spec::GlslVersion version = compiled[index].version = attempts[index].versions[attempts[index].next];
      sources.push_back(
          {false,
           source_of(pass.vertex, version == pass.fragment.version ? pass.vertex.version.value_or(version) : version)});
      sources.push_back({true, source_of(pass.fragment, version)});
    }
    const std::vector<Translation> results = compiler(sources);
    for (std::size_t i = 0; i < open.size(); ++i) {
      const Translation &vertex = results.at(2 * i), &fragment = results.at(2 * i + 1);
      const Pass& pass = pipeline.passes[open[i]];
      if (fragment.words.empty()) {
        attempts[open[i]].note(pipeline, pass.fragment, fragment);
      } else if (vertex.words.empty()) {
        attempts[open[i]].note(pipeline, pass.vertex, vertex);
      } else {
        compiled[open[i]].vertex = vertex.words;
        compiled[open[i]].fragment = fragment.words;
      }
    }
    std::erase_if(open, [&](std::size_t index) { return !compiled[index].fragment.empty(); });
  }
  return compiled;
}

}  // namespace glproof::shader
