#include "cases/run/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cases/run/offer.hpp"
#include "cases/run/probe.hpp"
#include "core/base/text.hpp"
#include "engine/gl/errors.hpp"

namespace glproof::cases {
namespace {

std::vector<gl::Shader> shaders_of(const Case& given) {
  const std::string version = "#version " + given.requirements.glsl.value_or(spec::GlslVersion{110}).directive() + '\n';
  std::vector<gl::Shader> shaders;
  for (const auto& [stage, source] : given.stages)
    shaders.push_back({stage, source.find("#version ") == std::string::npos ? version + source : source});
  return shaders;
}

/// Nothing if the case expects linking to fail, and it does.
std::optional<gl::Program> linked_as_expected(const Case& given) {
  const auto expects_error = std::ranges::find(given.commands, Verb::link_error, &Command::verb);
  bool has_compiled = false;
  std::optional<gl::Program> program;
  try {
    program.emplace(shaders_of(given), [&](GLuint id) {
      has_compiled = true;
      bind_rect_attributes(id);
    });
  } catch (const gl::Declined&) {
    if (!has_compiled || expects_error == given.commands.end()) throw;
  }
  if (program && expects_error != given.commands.end())
    throw gl::Wrong(fmt::format("line {}", expects_error->line), "a link error", "success");
  return program;
}

Size size_if_offered(const Case& given, const gl::Driver& driver) {
  require_offered(given, driver);
  return given.requirements.size;
}

}  // namespace

Run::Run(const Case& given, const gl::Driver& driver)
    : case_(given),
      driver_(driver),
      canvas_(driver, size_if_offered(given, driver)),
      settings_(driver, given.requirements.size) {
  canvas_.begin();
  // Blending with one and zero changes nothing, and spares llvmpipe its second copy of the shader.
  if (driver.is_llvmpipe()) glEnable(GL_BLEND);
  if (auto program = linked_as_expected(given)) adopt(std::move(*program));
}

void Run::adopt(gl::Program program) {
  program_ = std::move(program);
  program_->use();
  uniforms_.emplace(driver_, *program_);
  geometry_.emplace(driver_, *program_, case_);
}

void Run::perform(std::span<const Command> commands) {
  for (const Command& command : commands) perform(command);
  gl::take_error();
}

void Run::perform(const Command& command) {
  const std::vector<double>& n = command.numbers;
  has_verified_ = has_verified_ || command.verb == Verb::link_error || command.verb == Verb::link_success;
  if (!program_ || !uniforms_ || !geometry_ || geometry_->draw(command)) return;
  switch (command.verb) {
    case Verb::link_error:
    case Verb::link_success:
      return;
    case Verb::clear_color:
      has_clear_color_ = true;
      return glClearColor(n[0], n[1], n[2], n.size() > 3 ? n[3] : 0);
    case Verb::clear:
      return glClear(has_clear_color_ ? GL_COLOR_BUFFER_BIT : 0);
    case Verb::uniform:
      if (!uniforms_->set(command)) inactive_uniforms_.insert(printable(command.name));
      return;
    case Verb::block_array_index:
      return uniforms_->choose_block(static_cast<int>(n[0]));
    case Verb::tolerance:
      for (int channel = 0; channel < std::ssize(n); ++channel) tolerance_[channel] = n[channel];
      return;
    case Verb::reload_binary:
      gl::take_error();
      return adopt(program_->reloaded_from_binary());
    case Verb::probe_pixel:
    case Verb::probe_relative_pixel:
    case Verb::probe_rect:
    case Verb::probe_relative_rect:
    case Verb::probe_all:
      return check_pixels(command);
    default:
      return settings_.apply(command);
  }
}

void Run::check_pixels(const Command& command) try {
  gl::take_error();
  probe(command, case_.requirements.size, tolerance_);
  has_verified_ = true;
} catch (const gl::Wrong& wrong) {
  const std::string hint = inactive_uniforms_.empty()
                               ? ""
                               : fmt::format(" (no active uniform is named {:.60})", *inactive_uniforms_.begin());
  throw wrong.within(fmt::format("line {}{}", command.line, hint));
}

engine::Observation run_case(const Case& given, const gl::Driver& driver) {
  bool has_verified = false;
  {
    Run run(given, driver);
    run.perform(given.commands);
    has_verified = run.has_verified();
  }
  gl::take_error();  // Putting back a state that the context lacks repeats the case's own mistake.
  return {.detail = has_verified ? "" : "the case has no probe", .is_verified = has_verified};
}

}  // namespace glproof::cases
