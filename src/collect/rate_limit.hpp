#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

namespace glproof::collect {

/// Counts each address's requests within a minute, and then forgets them all.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  explicit RateLimit(int per_minute) : per_minute_(per_minute) {}

  bool allows(const std::string& address, Clock::time_point now = Clock::now()) {
    const std::scoped_lock lock(mutex_);
    if (now >= minute_end_) {
      counts_.clear();
      minute_end_ = now + std::chrono::minutes(1);
    }
    return ++counts_[address] <= per_minute_;
  }

 private:
  int per_minute_;
  std::mutex mutex_;
  Clock::time_point minute_end_;
  std::map<std::string, long> counts_;
};

}  // namespace glproof::collect
