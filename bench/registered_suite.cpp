#include "registered_suite.hpp"

#include <fmt/format.h>

#include "core/base/median.hpp"
#include "core/base/text.hpp"

namespace glproof::bench {
namespace {

/// Gives Google Benchmark the same figures as the report. Its iteration is one step.
void publish(const report::Benchmark& result, benchmark::State& state) {
  if (!has_run(result.status)) {
    state.SkipWithError(fmt::format("{}: {}", name_of(result.status), printable(result.detail)).c_str());
    return;
  }
  state.SetIterationTime(stats::median(result.samples_ns) * 1e-9 * static_cast<double>(state.iterations()));
  for (const auto& [name, value] : {std::pair{"items_per_second", result.items_per_second},
                                    {"bytes_per_second", result.bytes_per_second},
                                    {"spread", result.spread},
                                    {"gpu_ns", result.gpu_ns},
                                    {"copy_share", result.copy_share},
                                    {"drift", result.drift}}) {
    if (value) state.counters[name] = *value;
  }
  std::string label = result.stop_reason + (result.cpu_bound ? " cpu-bound" : "");
  if (result.status == report::Status::unverified) label += " unverified";
  for (const auto& [name, value] : result.settings) label += fmt::format(" {}={}", name, value);
  state.SetLabel(label);
}

Request request_of(const protocol::Work& work) { return {work.filters, work.full, work.pins, work.scene}; }

}  // namespace

RegisteredSuite::RegisteredSuite(native::Session& session)
    : session_(session), suite_(session.gpu(), request_of(session.work())), names_(session.plan(suite_.names())) {
  for (const std::string& name : names_) {
    benchmark::RegisterBenchmark(name.c_str(), [this, &name](benchmark::State& state) {
      run(name, state);
    })->UseManualTime();
  }
}

void RegisteredSuite::run(const std::string& name, benchmark::State& state) {
  const report::Benchmark result = suite_.run(name, [&](timing::Measurement& measurement) {
    // Google Benchmark requires every repetition to have the same number of iterations.
    const int steps = steps_per_sample_.try_emplace(name, measurement.steps_per_sample()).first->second;
    measurement.set_steps_per_sample(steps);
    // Its flags set the least work to do; the measurement then goes on until its own rule is met.
    while (state.KeepRunningBatch(steps)) {
      state.PauseTiming();
      measurement.make_room();
      state.ResumeTiming();
      measurement.take_sample();
    }
  });
  if (has_run(result.status)) state.counters["verifying_s"] = suite_.seconds_verifying();
  publish(result, state);
  session_.finish(name, result);
}

}  // namespace glproof::bench
