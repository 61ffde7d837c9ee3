#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "embedded/busy_glsl.hpp"
#include "engine/timing/gpu_timer.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// A few long draws, so that the time goes to the GPU and not to submitting them.
class BusyDraws {
 public:
  /// Grows the area, and then the shader, until the draws take 20 ms.
  explicit BusyDraws(Gpu& gpu) : gpu_(gpu), canvas_(gpu.driver, {largest_side, largest_side}), program_(compiled()) {
    constexpr int most_rounds = 1 << 15;
    // The first run compiles, so each setting runs twice.
    constexpr Milliseconds enough{20}, aim{25};
    Milliseconds taken{};
    while ((taken = std::min(run(), run())) < enough && rounds_ < most_rounds) {
      if (side_ < largest_side) {
        side_ *= 2;
      } else {
        rounds_ *= 4;
        program_ = compiled();
      }
    }
    rows_share_ = std::min(1.0, aim / taken);  // Each step is fourfold, and these checks hold up all others.
  }

  /// Returns the wall time. Each draw inverts the last, so none can be dropped, and an odd number leaves white.
  Milliseconds run(
      const std::function<void()>& before = [] {}, const std::function<void()>& after = [] {}) {
    constexpr int draws = 5;
    canvas_.begin();
    glViewport(0, 0, side_, std::max(4, static_cast<int>(side_ * rows_share_)));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ZERO);
    program_.use();
    glUniform1f(program_.uniform("floor_value"), -1);
    gpu_.host.wait_for_gpu();
    const engine::Stopwatch watch(gpu_.host);
    before();
    for (int draw = 0; draw < draws; ++draw) gpu_.painter.quad().draw();
    after();
    gpu_.host.wait_for_gpu();
    const Milliseconds wall = std::chrono::duration<double>(watch.seconds());
    expect_color(gl::read_pixels({4, 4}), Color(1), "the timed draws");
    return wall;
  }

 private:
  static constexpr int largest_side = 1024;

  [[nodiscard]] gl::Program compiled() const {
    return gl::fragment_program(gpu_.driver, embedded::busy_glsl, {{{"ROUNDS", std::to_string(rounds_)}}});
  }

  Gpu& gpu_;
  int side_ = 16, rounds_ = 8;
  double rows_share_ = 1;
  gl::Canvas canvas_;
  gl::Program program_;
};

GLuint64 result_of(const gl::Query& query) {
  GLuint64 nanoseconds = 0;
  glGetQueryObjectui64v(query.id(), GL_QUERY_RESULT, &nanoseconds);
  return nanoseconds;
}

/// The query's time over the clock's.
double timed_ratio(GLenum target, BusyDraws& draws) {
  const gl::Query first, second;
  const bool is_span = target == GL_TIME_ELAPSED;
  const Milliseconds wall =
      draws.run([&] { is_span ? glBeginQuery(target, first.id()) : glQueryCounter(first.id(), target); },
                [&] { is_span ? glEndQuery(target) : glQueryCounter(second.id(), target); });
  const auto nanoseconds = static_cast<std::int64_t>(is_span ? result_of(first) : result_of(second) - result_of(first));
  return std::chrono::nanoseconds(nanoseconds) / wall;
}

Observation agrees_with_clock(GLenum target, Gpu& gpu) {
  if (is_web(gpu.driver.api())) throw gl::Unavailable("glproof does not wait for queries in a browser");
  GLint counter_bits = 64;  // NV_timer_query has no name for asking.
  if (gpu.driver.has(rules::timer_query)) glGetQueryiv(target, GL_QUERY_COUNTER_BITS, &counter_bits);
  if (counter_bits == 0) throw gl::Declined("the counter has no bits");
  constexpr std::size_t wanted = 5, most_tries = 20;
  BusyDraws draws(gpu);
  std::vector<double> ratios;
  for (std::size_t tries = 0; ratios.size() < wanted; ++tries) {
    if (tries == most_tries) throw gl::Unavailable("the driver kept calling its timings disjoint");
    timing::was_disjoint(gpu.driver);
    const double ratio = timed_ratio(target, draws);
    if (!timing::was_disjoint(gpu.driver)) ratios.push_back(ratio);
  }
  std::ranges::sort(ratios);
  const double median = ratios[wanted / 2];
  if (median < 0.5 || median > 2)
    throw gl::Wrong("", "0.5 to 2 times the clock's time", fmt::format("{:.2g} times", median));
  return {median};
}

}  // namespace

Checks timer_query_checks() {
  const char* use_clock = "Time with the CPU's clock, after glFinish.";
  const Rule in_webgl = (spec::webgl(1) & spec::webgl("EXT_disjoint_timer_query")) |
                        (spec::webgl(2) & spec::webgl("EXT_disjoint_timer_query_webgl2"));
  const char* affects = "Profilers show false times, and games that adapt their quality to the GPU's time misjudge it.";
  const engine::Traits timed{.runs_alone = true, .depends_on_clock = true};
  return {
      {.id = {"timer", "elapsed"},
       .wording = {"Times draws of at least 20 ms with GL_TIME_ELAPSED and with the CPU's clock. The value is their "
                   "ratio, which must be within a factor of two.",
                   use_clock, affects},
       .optional = (rules::timer_query | rules::nv_timer_query | in_webgl) & rules::shaders,
       .traits = timed,
       .run = std::bind_front(agrees_with_clock, GL_TIME_ELAPSED)},
      {.id = {"timer", "timestamp"},
       .wording = {"As timer/elapsed, with two GL_TIMESTAMP counters.", use_clock, affects},
       .optional = rules::shaders & (gl(3, 3) | gl("ARB_timer_query") | es("EXT_disjoint_timer_query") |
                                     rules::nv_timer_query | in_webgl),
       .traits = timed,
       .run = std::bind_front(agrees_with_clock, GL_TIMESTAMP)},
  };
}

}  // namespace glproof::probes
