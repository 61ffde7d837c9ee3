#include <cstdint>

#include "bench/pipeline/run.hpp"
#include "bench/workloads/pass_limit.hpp"

namespace glproof::pipeline {

double require_quick_frames(Setting& setting, Size whole) {
  const Programs& programs = setting.programs();
  const shader::Formats formats = setting.own_formats(whole);
  const double longest = workloads::longest_pass(setting.resources.driver());
  double seconds = 0;
  for (int index = 0; index < std::ssize(setting.model.passes); ++index) {
    const shader::Pass& pass = setting.model.passes[index];
    const Size size = shader::size_of(setting.model, pass, whole);
    const auto seconds_at = [&](Size part) {
      // The whole shrinks as the pass's target does, so that the pass still draws all of its picture.
      const auto shrunk = [](int side, int to, int from) {
        return static_cast<int>((std::int64_t{side} * to + from - 1) / from);
      };
      const Size small{shrunk(whole.width, part.width, size.width), shrunk(whole.height, part.height, size.height)};
      Run trial(setting, programs, formats, small, part);
      return workloads::quickest_pass(setting.resources.host(), [&](int draws) { trial.draw_alone(index, draws); });
    };
    seconds += pass.repeat * workloads::require_short_passes({size, longest, shader::first_side}, seconds_at);
  }
  return seconds;
}

}  // namespace glproof::pipeline
