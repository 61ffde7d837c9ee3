#include "bench/pipeline/run.hpp"

#include <algorithm>

#include "bench/pipeline/clock.hpp"
#include "bench/workloads/texture_replay.hpp"
#include "core/spec/rules.hpp"
#include "engine/check/judge.hpp"
#include "engine/gl/framebuffer.hpp"

namespace glproof::pipeline {

using shader::Source;

Run::Run(Setting& setting, const Programs& programs, const shader::Formats& formats, Size whole,
         std::optional<Size> cap)
    : setting_(setting), whole_(whole), quad_(setting.resources.driver()) {
  const shader::Pipeline& model = setting.model;
  const gl::Driver& driver = setting.resources.driver();
  std::vector<Size> sizes;
  double bytes = 0;
  for (std::size_t i = 0; i < formats.size(); ++i) {
    const Size size = shader::size_of(model.buffers[i], whole), most = cap.value_or(size);
    sizes.push_back({std::min(size.width, most.width), std::min(size.height, most.height)});
    bytes += (model.buffers[i].start ? 3 : 2) * workloads::bytes_per_texel(spec::format(formats[i])) *
             static_cast<double>(sizes[i].area());
  }
  setting.resources.require_memory(bytes);
  for (int i = 0; i < std::ssize(formats); ++i) buffers_.emplace_back(setting, i, spec::format(formats[i]), sizes[i]);
  steps_.reserve(model.passes.size());
  for (int i = 0; i < std::ssize(model.passes); ++i) add_step(i, programs.of_pass(i), whole);

  const auto is_srgb = [](const Buffer& buffer) { return buffer.format().kind == spec::Kind::srgb; };
  if (std::ranges::any_of(buffers_, is_srgb) && driver.has(spec::rules::srgb_switch))
    switches_.push_back(GL_FRAMEBUFFER_SRGB);
  if (std::ranges::count(model.images, shader::Shape::cube, &shader::Image::shape) > 0 && driver.has(spec::gl(3, 2)))
    switches_.push_back(GL_TEXTURE_CUBE_MAP_SEAMLESS);
  reset();
}

void Run::add_step(int index, Linked& linked, Size whole) {
  const shader::Pass& pass = setting_.model.passes[index];
  const gl::Driver& driver = setting_.resources.driver();
  Step step{pass, {linked, setting_.model, pass, whole}, Quad::layout_of(linked.program, pass)};
  for (const shader::Input& input : step.uniforms.inputs())
    step.images.push_back(input.source.kind == Source::Kind::image ? &setting_.texture_for(input, whole) : nullptr);
  for (const shader::Output& output : pass.outputs) {
    const bool can_ask = !output.variable.empty() && driver.has(spec::rules::integer_shaders);
    const GLint asked = can_ask ? glGetFragDataLocation(linked.program.id(), output.variable.c_str()) : -1;
    step.locations.push_back(asked >= 0 ? asked : static_cast<GLint>(step.locations.size()));
  }
  if (step.locations == std::vector{0}) {
    step.locations.clear();
  } else {
    setting_.resources.require(spec::rules::draw_buffers);
  }
  steps_.push_back(std::move(step));
}

void Run::reset() {
  for (Buffer& buffer : buffers_) buffer.reset();
  frames_ = 0;
}

void Run::aim(Step& step) {
  const std::vector<shader::Output>& outputs = step.pass.outputs;
  if (step.locations.empty())
    return glBindFramebuffer(GL_FRAMEBUFFER, buffers_[outputs[0].buffer].older().framebuffer.id());
  unsigned sides = 0;
  for (const shader::Output& output : outputs) sides = 2 * sides + buffers_[output.buffer].older_side();
  const auto [entry, is_new] = step.together.try_emplace(sides);
  glBindFramebuffer(GL_FRAMEBUFFER, entry->second.id());
  if (!is_new) return;
  std::vector<GLenum> points(std::ranges::max(step.locations) + 1, GL_NONE);
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    points[step.locations[i]] = GL_COLOR_ATTACHMENT0 + step.locations[i];
    gl::attach(points[step.locations[i]], buffers_[outputs[i].buffer].older().texture);
  }
  glDrawBuffers(static_cast<GLsizei>(points.size()), points.data());
  if (!is_es(setting_.resources.driver().api())) glReadBuffer(points.back());
  engine::unless_declined(false, gl::require_complete);  // A driver may refuse a mix of formats.
}

void Run::draw(Step& step, const shader::Moment& moment, int draws) {
  step.uniforms.set(moment);
  quad_.use(step.layout);
  const Size size = buffers_[step.pass.outputs[0].buffer].size();
  glViewport(0, 0, size.width, size.height);
  const std::vector<shader::Input>& inputs = step.uniforms.inputs();
  for (; draws > 0; --draws) {
    aim(step);
    for (std::size_t unit = inputs.size(); unit-- > 0;) {  // Downwards, which leaves unit 0 active.
      if (inputs.size() > 1) glActiveTexture(GL_TEXTURE0 + unit);
      if (step.images[unit] != nullptr) {
        step.images[unit]->bind();
      } else {
        buffers_[inputs[unit].source.index].bind_newest(inputs[unit].filter, inputs[unit].wrap);
      }
    }
    Quad::draw();
    for (const shader::Output& output : step.pass.outputs) buffers_[output.buffer].swap();
  }
}

void Run::begin_draws() const {
  for (const GLenum capability : switches_) glEnable(capability);
}

void Run::end_draws() {
  quad_.release();
  for (const GLenum capability : switches_) glDisable(capability);
}

shader::Moment Run::steady_moment() const { return clock_of(setting_.options).at(frames_); }

void Run::step(shader::Moment moment) {
  moment.frame = frames_++;
  begin_draws();
  for (Step& each : steps_) draw(each, moment, each.pass.repeat);
  end_draws();
}

void Run::advance(int frames) {
  for (; frames > 0; --frames) step(steady_moment());
}

void Run::draw_alone(int pass, int draws) {
  begin_draws();
  draw(steps_[pass], steady_moment(), draws);
  end_draws();
}

void Run::step_by(const std::function<void(int pass)>& draw_pass) {
  for (int pass = 0; pass < std::ssize(steps_); ++pass) draw_pass(pass);
  ++frames_;
}

void Run::skip_what_is_forgotten() {
  if (!shader::has_memory(setting_.model)) frames_ = setting_.options.frames - 1;
}

void Run::restart_at(int frame) {
  reset();
  if (!shader::has_memory(setting_.model)) frames_ = frame;
  advance(frame - frames_);
}

void Run::finish(int frames_left, const std::function<void()>& after_each) {
  while (frames_ < setting_.options.frames - frames_left) {
    advance(1);
    setting_.resources.host().wait_for_gpu();
    after_each();
  }
}

shader::Outcome Run::outcome(Keep keep, const std::function<void()>& after_each) {
  const shader::Pipeline& model = setting_.model;
  const auto is_blank = [&](int buffer) { return shader::is_blank(buffers_[buffer].read()); };
  finish(1, after_each);
  shader::Outcome outcome;
  std::vector<Source> filled;
  for (int pass = 0; pass < std::ssize(steps_); ++pass) {
    for (const shader::Input& input : steps_[pass].uniforms.inputs())
      outcome.note_input(model, input, filled, is_blank);
    for (const std::string& name : steps_[pass].uniforms.unset()) {
      if (std::ranges::count(outcome.unset_uniforms, name) == 0) outcome.unset_uniforms.push_back(name);
    }
    draw_alone(pass, model.passes[pass].repeat);
  }
  ++frames_;
  for (const Buffer& buffer : buffers_) {
    outcome.formats.push_back(buffer.format().name);
    outcome.buffers.push_back(keep == Keep::every_buffer || &buffer == &shown() ? buffer.read() : shader::Pixels());
  }
  return outcome;
}

double Run::bytes_moved_by(int pass) const {
  const Step& step = steps_[pass];
  const std::int64_t drawn = buffers_[step.pass.outputs[0].buffer].size().area();
  const auto bytes_of = [&](int index) {
    const Buffer& buffer = buffers_[index];
    return workloads::bytes_per_texel(buffer.format()) * static_cast<double>(std::min(drawn, buffer.size().area()));
  };
  double bytes = 0;
  for (const shader::Output& output : step.pass.outputs) bytes += bytes_of(output.buffer);
  for (const shader::Input& input : step.uniforms.inputs())
    bytes += input.source.kind == Source::Kind::buffer ? bytes_of(input.source.index) : 0;
  return bytes * step.pass.repeat;
}

std::unique_ptr<timing::Replay> Run::record() {
  const spec::Format& format = shown().format();
  const double bytes = static_cast<double>(shown().size().area()) * (3 * workloads::bytes_per_texel(format) + 4);
  if (!setting_.resources.can_spare(bytes)) return nullptr;
  workloads::TextureReplay::Leg leg{
      .answer = shown().take_newest(),
      .state = [this]() -> const gl::Texture& { return shown().bind_newest(Filter::nearest, Wrap::clamp); },
      .restart = [this] { reset(); }};
  for (Step& each : steps_) each.together.clear();
  reset();
  return std::make_unique<workloads::TextureReplay>(setting_.resources, format, shown().size(), std::move(leg));
}

}  // namespace glproof::pipeline
