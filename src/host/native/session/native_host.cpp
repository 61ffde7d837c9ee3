#include "host/native/session/native_host.hpp"

#include <fmt/format.h>
#include <glad/gl.h>
#include <unistd.h>
#include <uv.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <ctime>

#include "core/base/error.hpp"
#include "engine/run/event_lines.hpp"
#include "host/native/cpu/cpu.hpp"
#include "host/native/image/image.hpp"
#include "host/native/system/files.hpp"
#include "shader/execute/answering.hpp"

namespace glproof::native {

Printer claim_standard_output() {
  std::FILE* events = ::fdopen(::dup(STDOUT_FILENO), "w");
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  return [events](const engine::Event& event) {
    if (events == nullptr || std::fputs(engine::to_line(event).c_str(), events) < 0 || std::fflush(events) != 0)
      throw InputError(fmt::format("standard output: cannot write: {}", std::strerror(errno)));
  };
}

void NativeHost::wait_for_gpu() { glFinish(); }

double NativeHost::now() {
  using Clock = std::chrono::steady_clock;
  static const Clock::time_point start = Clock::now();
  return std::chrono::duration<double>(Clock::now() - start).count();
}

double NativeHost::thread_time() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

double NativeHost::memory_budget() { return static_cast<double>(uv_get_total_memory()) / 4; }

void NativeHost::share_out(int count, const std::function<void(int)>& job) { on_every_core(count, job); }

std::string NativeHost::read_text(const std::string& name) { return glproof::read_text(name); }

/// Each trial size, format and check wants the same images, so one is decoded again only if its file has changed.
const reference::Bitmap& NativeHost::read_image(const std::string& name) {
  std::error_code unreadable;
  const auto saved = std::filesystem::last_write_time(name, unreadable);
  Decoded& known = images_[name];
  if (unreadable || known.saved != saved || known.bitmap.texels.empty()) known = {saved, image::load(name)};
  return known.bitmap;
}

shader::Oracle* NativeHost::oracle() {
  if (!oracle_)
    oracle_ = std::make_shared<shader::CpuOracle>(glslang(), on_every_core, [this] { emit(engine::Alive{}); });
  return oracle_.get();
}

std::string NativeHost::png_in_base64(const reference::Bitmap& picture) { return image::png_in_base64(picture); }

}  // namespace glproof::native
