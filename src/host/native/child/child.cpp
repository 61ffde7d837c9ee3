#include "host/native/child/child.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <exception>
#include <span>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::runner {
namespace {

std::atomic<bool> interrupted = false;

/// A null-terminated array of pointers into `strings`.
std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1, nullptr);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& added) {
  std::vector<std::string> all = added;
  uv_env_item_t* inherited = nullptr;
  int count = 0;
  uv_os_environ(&inherited, &count);
  for (const uv_env_item_t& entry : std::span(inherited, count)) {
    const std::string start = std::string(entry.name) + '=';
    if (std::ranges::none_of(added, [&](const std::string& own) { return own.starts_with(start); }))
      all.push_back(start + entry.value);
  }
  uv_os_free_environ(inherited, count);
  return all;
}

/// One child, on an event loop of its own.
class Watch {
 public:
  Watch(const Command& command, const std::function<void(std::string_view)>& on_line)
      : command_(command), on_line_(on_line) {
    uv_loop_init(&loop_);
    loop_.data = this;
    uv_pipe_init(&loop_, &out_, 0);
    uv_pipe_init(&loop_, &err_, 0);
    uv_timer_init(&loop_, &timer_);
  }
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  ~Watch() {
    if (running_) kill();
    uv_walk(
        &loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
  }

  Ending run() {
    spawn();
    // Time is counted in ticks, so that a suspended machine does not look like a hang.
    uv_timer_start(
        &timer_, [](uv_timer_t* timer) { ++of(timer).silent_ticks_; }, tick.count(), tick.count());
    constexpr int ticks_to_drain = 20;  // Something that the child started may hold its pipes open.
    while (running_ || (open_pipes_ > 0 && !interrupted && silent_ticks_ < ticks_to_drain)) {
      uv_run(&loop_, UV_RUN_ONCE);
      hand_over_lines();
      if (!running_) continue;
      if (command_.patience && silent_ticks_ * tick > *command_.patience) ending_.cause = Ending::Cause::timed_out;
      if (interrupted || ending_.cause == Ending::Cause::timed_out) kill();
    }
    if (interrupted) ending_.cause = Ending::Cause::interrupted;
    ending_.errors = without_trailing_space(ending_.errors);
    return ending_;
  }

 private:
  static constexpr std::chrono::milliseconds tick{50};
  static constexpr std::size_t kept_error_bytes = 2000;

  static Watch& of(auto* handle) { return *static_cast<Watch*>(handle->loop->data); }

  void kill() { uv_process_kill(&process_, command_.clears_up ? SIGTERM : SIGKILL); }

  void spawn() {
    std::vector<std::string> words = command_.words, environment = environment_with(command_.environment);
    std::vector<char*> word_pointers = pointers_to(words), environment_pointers = pointers_to(environment);
    const auto to_pipe = [](uv_pipe_t& pipe) {
      return uv_stdio_container_t{static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE),
                                  {reinterpret_cast<uv_stream_t*>(&pipe)}};
    };
    std::array streams{uv_stdio_container_t{UV_IGNORE}, to_pipe(out_), to_pipe(err_)};
    const uv_process_options_t options{.exit_cb = on_exit,
                                       .file = word_pointers[0],
                                       .args = word_pointers.data(),
                                       .env = environment_pointers.data(),
                                       .stdio_count = streams.size(),
                                       .stdio = streams.data()};
    if (const int error = uv_spawn(&loop_, &process_, &options)) {
      throw InputError(fmt::format("{}: cannot start: {}", words[0], uv_strerror(error)));
    }
    running_ = true;
    const auto lend = [](uv_handle_t* pipe, std::size_t, uv_buf_t* buffer) {
      *buffer = uv_buf_init(of(pipe).block_.data(), of(pipe).block_.size());
    };
    for (uv_pipe_t* pipe : {&out_, &err_}) uv_read_start(reinterpret_cast<uv_stream_t*>(pipe), lend, on_read);
  }

  static void on_exit(uv_process_t* process, std::int64_t status, int signal) {
    Watch& watch = of(process);
    watch.running_ = false;
    watch.silent_ticks_ = 0;
    Ending& ending = watch.ending_;
    ending.code = static_cast<int>(status);
    ending.death = platform::cause_of_death(status, signal);
    if (!ending.death.empty() && ending.cause == Ending::Cause::exited) ending.cause = Ending::Cause::died;
  }

  static void on_read(uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
    Watch& watch = of(pipe);
    std::string& errors = watch.ending_.errors;
    if (count < 0) {
      uv_read_stop(pipe);
      --watch.open_pipes_;
    } else {
      (pipe == reinterpret_cast<uv_stream_t*>(&watch.out_) ? watch.output_ : errors).append(buffer->base, count);
      if (errors.size() > kept_error_bytes) errors.erase(0, errors.size() - kept_error_bytes);
    }
  }

  /// Outside libuv's callbacks, so that `on_line` may throw.
  void hand_over_lines() {
    std::size_t start = 0;
    for (std::size_t end = 0; (end = output_.find('\n', start)) != std::string::npos; start = end + 1) {
      silent_ticks_ = 0;
      if (on_line_) on_line_(std::string_view(output_).substr(start, end - start));
    }
    output_.erase(0, start);
  }

  const Command& command_;
  const std::function<void(std::string_view)>& on_line_;
  uv_loop_t loop_{};
  uv_process_t process_{};
  uv_pipe_t out_{}, err_{};
  uv_timer_t timer_{};
  std::array<char, 1 << 16> block_{};
  std::string output_;
  Ending ending_;
  bool running_ = false;
  int open_pipes_ = 2, silent_ticks_ = 0;
};

}  // namespace

Ending run_child(const Command& command, const std::function<void(std::string_view)>& on_line) {
  return interrupted ? Ending{Ending::Cause::interrupted} : Watch(command, on_line).run();
}

void catch_interrupts() {
  platform::on_interrupt([](int) { interrupt(); });
}

bool is_interrupted() { return interrupted; }

void interrupt() { interrupted = true; }

std::filesystem::path sibling_executable(const std::string& name) {
  std::array<char, 4096> self{};
  std::size_t size = self.size();
  uv_exepath(self.data(), &size);
  return std::filesystem::path(self.data()).replace_filename(name).concat(platform::conventions().executable_suffix);
}

}  // namespace glproof::runner
