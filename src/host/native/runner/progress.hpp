#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

namespace glproof::runner {

/// A bar with the time left on standard error; where that is no terminal, a line every ten seconds.
class Progress {
 public:
  Progress(std::string activity, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::string_view finished);

 private:
  using Clock = std::chrono::steady_clock;

  std::string activity_;
  std::size_t total_, done_ = 0;
  bool on_terminal_;
  Clock::time_point start_ = Clock::now(), shown_ = start_;
};

}  // namespace glproof::runner
