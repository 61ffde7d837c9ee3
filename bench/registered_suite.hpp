#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <string>
#include <vector>

#include "bench/suite/suite.hpp"
#include "host/native/session/session.hpp"

namespace glproof::bench {

/// The benchmarks that a session owes, registered with Google Benchmark for as long as this lasts.
class RegisteredSuite {
 public:
  explicit RegisteredSuite(native::Session& session);
  RegisteredSuite(const RegisteredSuite&) = delete;
  RegisteredSuite& operator=(const RegisteredSuite&) = delete;
  ~RegisteredSuite() { benchmark::ClearRegisteredBenchmarks(); }

  [[nodiscard]] bool is_empty() const { return names_.empty(); }

 private:
  void run(const std::string& name, benchmark::State& state);

  native::Session& session_;
  Suite suite_;
  std::vector<std::string> names_;
  std::map<std::string, int> steps_per_sample_;
};

}  // namespace glproof::bench
