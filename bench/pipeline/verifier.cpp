#include "bench/pipeline/verifier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "bench/pipeline/bounds.hpp"
#include "bench/pipeline/clock.hpp"
#include "core/base/error.hpp"

namespace glproof::pipeline {
namespace {

/// Of each buffer's pixels.
constexpr double least_share_to_pass = 0.25;

}  // namespace

Verifier::Verifier(Setting& setting, const Programs& programs, Run& run, int most_pixels)
    : setting_(setting),
      run_(run),
      question_{.whole = run.whole(),
                .clock = clock_of(setting.options),
                .tolerance = (setting.options.tolerance + 0.5) / 255,
                .most_pixels = most_pixels} {
  for (int buffer = 0; buffer < std::ssize(setting.model.buffers); ++buffer)
    question_.formats.push_back(run.buffer(buffer).format().name);
  for (int pass = 0; pass < std::ssize(setting.model.passes); ++pass)
    question_.versions.push_back(programs.of_pass(pass).glsl);
}

void Verifier::judge_run() {
  run_.reset();
  run_.skip_what_is_forgotten();
  bool judges_draws = judge_frame();
  if (judges_draws && run_.frames() < setting_.options.frames) {
    run_.finish(1);
    judges_draws = judge_frame();
  }
  if (judges_draws || !why_not_.empty()) return;
  run_.finish();
  judge(question_, fmt::format("frame {}", run_.frames()));
}

bool Verifier::judge_frame() {
  bool has_answers = true;
  run_.step_by([&](int pass) {
    const int repeat = setting_.model.passes[pass].repeat;
    run_.draw_alone(pass, has_answers ? repeat - 1 : repeat);
    has_answers = has_answers && judge_draw(pass);
  });
  return has_answers;
}

bool Verifier::judge_draw(int index) {
  const shader::Pass& pass = setting_.model.passes[index];
  const std::vector<shader::Pixels> empty(setting_.model.buffers.size());
  shader::Question question = question_;
  shader::Question::Draw& draw = question.draw.emplace(shader::Question::Draw{index, run_.frames(), empty, empty});
  for (const shader::Input& input : pass.inputs) {
    if (input.source.kind == shader::Source::Kind::buffer)
      draw.newer[input.source.index] = run_.buffer(input.source.index).read();
  }
  for (const shader::Output& output : pass.outputs)
    draw.older[output.buffer] = run_.buffer(output.buffer).read(Buffer::Side::older);
  run_.draw_alone(index, 1);
  return judge(std::move(question), fmt::format("frame {}", run_.frames() + 1));
}

bool Verifier::judge(shader::Question question, const std::string& moment) {
  shader::Oracle* const oracle = setting_.resources.host().oracle();
  std::optional<shader::Answer> answer;
  try {
    if (oracle != nullptr && why_not_.empty()) answer = oracle->answer(setting_.model, question);
  } catch (const InputError& error) {
    why_not_ = error.what();
  }
  if (!answer) return false;

  for (const shader::Bounds& bounds : answer->buffers) {
    const shader::Pixels seen = run_.buffer(bounds.buffer).read();
    const std::string& name = setting_.model.buffers[bounds.buffer].name;
    const std::size_t misses = misses_of(seen, bounds).count;
    const bool agrees = misses <= std::min<std::size_t>(bounds.allowance, bounds.places.size() / 20);
    if (!agrees && !std::exchange(question.is_thorough, true) && judge(question, moment)) return true;
    if (misses > bounds.allowance) throw evidence_of(seen, bounds, fmt::format("{} in {}", name, moment));
    // Chance may explain so many misses, but then it could also hide a fault.
    const double worth = agrees ? static_cast<double>(bounds.places.size()) / bounds.looked_at : 0;
    if (worth < least_share_.value_or(2)) {
      least_share_ = worth;
      least_judged_ = name;
    }
    tolerated_ += misses;
    is_sampled_ |= bounds.looked_at < seen.count();
  }
  meets_undefined_ |= answer->meets_undefined;
  return true;
}

bool Verifier::is_verified() const { return why_not_.empty() && least_share_.value_or(0) >= least_share_to_pass; }

std::string Verifier::remark() const {
  if (!why_not_.empty()) return "it has no answer from the CPU: " + why_not_;
  if (!least_share_) return "it has no answer from the CPU here";
  const bool has_several = setting_.model.buffers.size() > 1;
  const std::string share = fmt::format("{:.4g}% of {}", std::floor(*least_share_ * 1000) / 10,
                                        is_sampled_ ? "a sample of the pixels" : "the pixels");
  const char* const rest =
      "GPUs may differ in the rest through the shader's own fault, whose line `glproof audit` names";
  if (!is_verified())
    return fmt::format("only {}{} can be judged; {}", share, has_several ? " of " + least_judged_ : "", rest);
  std::string text = fmt::format("{}{}{} were judged, and agree with the CPU", has_several ? "at least " : "", share,
                                 has_several ? " of each buffer" : "");
  if (tolerated_ > 0) text += fmt::format(" but for {}, which is within chance", tolerated_);
  return *least_share_ < 0.95 ? fmt::format("{}; {}", text, rest) : text;
}

}  // namespace glproof::pipeline
