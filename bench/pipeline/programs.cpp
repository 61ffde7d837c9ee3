#include "bench/pipeline/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "engine/gl/rejected.hpp"
#include "probes/glsl/versions.hpp"
#include "shader/model/log.hpp"
#include "shader/model/tokens.hpp"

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

/// Whether the user's own lines have words that later GLSL took away.
bool is_old_fashioned(const shader::Code& code) {
  constexpr std::array<std::string_view, 5> old_words{"gl_FragColor", "gl_FragData", "gl_TexCoord", "varying",
                                                      "texture2D"};
  std::string_view rest = code.text;
  for (const shader::Place& place : code.places) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(line.size() + 1);
    while (place.file >= 0 && !line.empty()) {
      if (std::ranges::count(old_words, shader::take_token(line)) > 0) return true;
    }
  }
  return false;
}

/// Tries one pass under one version after another, and keeps the log that is likeliest to be about the shader and not
/// about the version: the first, or for old-fashioned code the first from a version that has its words.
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
      return std::make_shared<Linked>(Linked{std::move(program), pass_.fragment.directive(version), version});
    } catch (const gl::Declined& refusal) {
      const bool suits =
          version.number <= 130 || version == pipeline_.usual_version || !is_old_fashioned(pass_.fragment);
      if (heading_.empty() || (suits && !has_suited_)) {
        heading_ = fmt::format("{}rejected under #version {}", pipeline_.passes.size() > 1 ? pass_.name + " is " : "",
                               pass_.fragment.directive(version));
        lines_ = shader::read_log(pipeline_, compiles(GL_VERTEX_SHADER, vertex) ? pass_.fragment : pass_.vertex,
                                  refusal.log);
        has_suited_ = suits;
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
  bool has_suited_ = false;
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
