#pragma once

#include <algorithm>
#include <deque>
#include <filesystem>
#include <future>
#include <span>
#include <thread>
#include <vector>

namespace glproof::report {

/// Calls `read(file)` for every file, on several cores, and gives each result to `take` on this thread in the order of
/// the files. Only a few results exist at a time, so memory does not grow with the store. Passes on what either throws.
template <class Read, class Take>
void read_in_parallel(std::span<const std::filesystem::path> files, const Read& read, const Take& take) {
  using Results = std::vector<decltype(read(files.front()))>;
  constexpr std::size_t batch_size = 16;
  const std::size_t most_running = std::clamp(std::thread::hardware_concurrency(), 1U, 8U) + 1;
  std::deque<std::future<Results>> running;
  while (!files.empty() || !running.empty()) {
    while (!files.empty() && running.size() < most_running) {
      const auto batch = files.first(std::min(batch_size, files.size()));
      files = files.subspan(batch.size());
      running.push_back(std::async(std::launch::async, [batch, &read] {
        Results results;
        for (const std::filesystem::path& file : batch) results.push_back(read(file));
        return results;
      }));
    }
    for (auto& result : running.front().get()) take(std::move(result));
    running.pop_front();
  }
}

}  // namespace glproof::report
