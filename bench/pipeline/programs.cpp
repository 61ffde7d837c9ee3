#include "bench/pipeline/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/gl/rejected.hpp"
#include "probes/glsl/versions.hpp"
#include "shader/model/log.hpp"

namespace glproof::pipeline {
namespace {

bool offers(const gl::Driver& driver, const spec::GlslVersion& version) {
  return probes::version_check(version).is_offered(driver.capabilities());
}

bool compiles(GLenum stage, const std::string& source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint succeeded = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
  glDeleteShader(shader);
  return succeeded == GL_TRUE;
}

/// Tries one pass under one version after another, and keeps the log that is likeliest to be about the shader and not
/// about the version: the one whose first error lies furthest in.
class Attempts {
 public:
  Attempts(const gl::Driver& driver, const shader::Pipeline& pipeline, const shader::Pass& pass)
      : driver_(driver), pipeline_(pipeline), pass_(pass) {}

  std::shared_ptr<Linked> link(const spec::GlslVersion& version) {
    const bool is_own = version == pass_.fragment.version;
    const std::string vertex =
        gl::for_this_context(driver_, pass_.vertex.source(is_own ? pass_.vertex.version.value_or(version) : version));
    try {
      gl::Program program{{GL_VERTEX_SHADER, vertex},
                          {GL_FRAGMENT_SHADER, gl::for_this_context(driver_, pass_.fragment.source(version))}};
      return std::make_shared<Linked>(Linked{std::move(program), pass_.fragment.directive(version)});
    } catch (const gl::Declined& refusal) {
      const bool is_past_vertex = compiles(GL_VERTEX_SHADER, vertex);
      shader::Log log = shader::read_log(pipeline_, is_past_vertex ? pass_.fragment : pass_.vertex, refusal.log);
      const std::pair progress(is_past_vertex, log.reach);
      if (heading_.empty() || (progress > furthest_ && !is_hosts_)) {
        heading_ = fmt::format("{}rejected under #version {}", pipeline_.passes.size() > 1 ? pass_.name + " is " : "",
                               pass_.fragment.directive(version));
        lines_ = std::move(log.lines);
        furthest_ = progress;
        is_hosts_ = version == pipeline_.usual_version;
      }
      return nullptr;
    }
  }

  [[noreturn]] void give_up() {
    if (heading_.empty()) throw gl::Unsupported("this context has no GLSL");
    std::string detail = heading_ + ':';
    for (const auto& [file, line, message] : lines_) {
      const std::string other_file = file == pipeline_.files[0].name ? "" : file + ", ";
      detail += line == 0 ? '\n' + message : fmt::format("\n{}line {}: {}", other_file, line, message);
    }
    lines_.insert(lines_.begin(), {.message = heading_ + ':'});
    throw gl::Rejected(detail, std::move(lines_));
  }

 private:
  const gl::Driver& driver_;
  const shader::Pipeline& pipeline_;
  const shader::Pass& pass_;
  std::string heading_;
  std::vector<report::LogLine> lines_;
  std::pair<bool, int> furthest_;
  bool is_hosts_ = false;
};

std::vector<spec::GlslVersion> versions_to_try(const gl::Driver& driver, const shader::Pipeline& pipeline,
                                               const shader::Pass& pass) {
  if (const auto& own = pass.fragment.version; own && offers(driver, *own)) return {*own};
  std::vector<spec::GlslVersion> versions(spec::glsl_versions.rbegin(), spec::glsl_versions.rend());
  std::erase_if(versions, [&](const auto& version) { return !offers(driver, version); });
  std::stable_partition(versions.begin(), versions.end(),
                        [&](const auto& version) { return version.is_es == is_es(driver.api()); });
  std::stable_partition(versions.begin(), versions.end(),
                        [&](const auto& version) { return version == pipeline.usual_version; });
  return versions;
}

}  // namespace

Programs::Programs(const gl::Driver& driver, const shader::Pipeline& pipeline, std::optional<spec::GlslVersion> under) {
  if (under && !offers(driver, *under))
    throw gl::Unsupported(probes::version_check(*under).why_unsupported(driver.capabilities()));
  for (const shader::Pass& pass : pipeline.passes) {
    const auto twin = std::ranges::find_if(pipeline.passes, [&](const shader::Pass& other) {
      return other.fragment.text == pass.fragment.text && other.vertex.text == pass.vertex.text &&
             other.fragment.version == pass.fragment.version;
    });
    std::shared_ptr<Linked> linked = &*twin == &pass ? nullptr : linked_[twin - pipeline.passes.begin()];
    Attempts attempts(driver, pipeline, pass);
    for (const spec::GlslVersion& version : under ? std::vector{*under} : versions_to_try(driver, pipeline, pass)) {
      if (!linked) linked = attempts.link(version);
    }
    if (!linked) attempts.give_up();
    linked_.push_back(std::move(linked));
  }
}

std::string Programs::versions() const {
  std::set<std::string> versions;
  for (const auto& linked : linked_) versions.insert(linked->version);
  return fmt::format("{}", fmt::join(versions, " and "));
}

}  // namespace glproof::pipeline
