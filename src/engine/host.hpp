#pragma once

#include <functional>
#include <string>
#include <utility>

#include "core/reference/bitmap.hpp"
#include "engine/events.hpp"

namespace glproof::shader {
class Oracle;
}

namespace glproof::engine {

/// All that checks, workloads and scenes need of the place where they run, apart from GL. They make no system call.
class Host {
 public:
  virtual ~Host() = default;

  /// Returns once all that was submitted is done. glFinish need not do that in a browser.
  virtual void wait_for_gpu() = 0;

  /// Wall time in seconds, from any start.
  virtual double now() = 0;

  /// The step of that clock, where it is large enough to matter.
  virtual double clock_tick() { return 0; }

  /// What `wait_for_gpu` takes beyond the work itself, likewise.
  virtual double wait_latency() { return 0; }

  /// This thread's CPU time, likewise. It stands still on a host that cannot tell.
  virtual double thread_time() = 0;

  /// The bytes of system memory that work may take without harm to the rest of the machine.
  virtual double memory_budget() = 0;

  virtual void emit(const Event& event) = 0;

  /// Calls `job(0)` to `job(count - 1)`, on several threads if there are any.
  virtual void share_out(int count, const std::function<void(int)>& job) = 0;

  // The user's files, by the names in the options. These throw InputError. An image lasts until the next is read.
  virtual std::string read_text(const std::string& name) = 0;
  virtual const reference::Bitmap& read_image(const std::string& name) = 0;

  /// Where the CPU's answers about the user's shader come from. Null if this host has none.
  virtual shader::Oracle* oracle() { return nullptr; }

  /// A picture as a report holds it.
  virtual std::string png_in_base64(const reference::Bitmap& picture) = 0;
};

/// Wall time since it was started.
class Stopwatch {
 public:
  explicit Stopwatch(Host& host) : host_(host), start_(host.now()) {}

  [[nodiscard]] double seconds() const { return host_.now() - start_; }

  /// Returns the time until now.
  double restart() {
    const double last_start = std::exchange(start_, host_.now());
    return start_ - last_start;
  }

 private:
  Host& host_;
  double start_;
};

}  // namespace glproof::engine
