#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <future>
#include <map>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

namespace glproof {

/// Calls `job(0)` to `job(count - 1)`, starting them in order, up to `at_once` at a time. Once one throws no more are
/// started, and the exception is passed on.
template <class Job>
void run_in_parallel(std::size_t count, unsigned at_once, const Job& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) job(i);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min<std::size_t>(at_once, count));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
}

/// Calls `make(item)` for every item on several cores, and `take(result)` for one at a time in the order of the items.
/// Only a few results exist at once, so memory does not grow with the items. Passes on the first exception in order.
template <class Item, class Make, class Take>
void map_in_parallel(const std::vector<Item>& items, const Make& make, const Take& take) {
  using Result = decltype(make(items.front()));
  const unsigned at_once = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  const std::size_t most_waiting = at_once + 4;
  std::mutex mutex;
  std::condition_variable has_room;
  std::map<std::size_t, std::future<Result>> waiting;
  std::size_t taken = 0;
  bool has_failed = false;
  run_in_parallel(items.size(), at_once, [&](std::size_t index) {
    std::future<Result> result = std::async(std::launch::deferred, make, std::cref(items[index]));
    result.wait();
    std::unique_lock lock(mutex);
    has_room.wait(lock, [&] { return has_failed || index < taken + most_waiting; });
    if (has_failed) return;
    waiting.emplace(index, std::move(result));
    has_room.notify_all();  // They look again once the lock is free.
    has_failed = true;      // Stays so if anything below throws.
    while (auto ready = waiting.extract(taken)) {
      take(ready.mapped().get());
      ++taken;
    }
    has_failed = false;
  });
}

}  // namespace glproof
