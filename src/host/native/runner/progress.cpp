#include "host/native/runner/progress.hpp"

#include <fmt/format.h>
#include <uv.h>

namespace glproof::runner {

Progress::Progress(std::string activity, std::size_t total)
    : activity_(std::move(activity)), total_(total), on_terminal_(uv_guess_handle(fileno(stderr)) == UV_TTY) {}

Progress::~Progress() {
  if (on_terminal_ && shown_ != start_) std::fputs("\r\x1b[K", stderr);
}

void Progress::advance(std::string_view finished) {
  using namespace std::chrono_literals;
  ++done_;
  const Clock::time_point now = Clock::now();
  if (now - shown_ < (on_terminal_ ? 100ms : 10s)) return;
  shown_ = now;
  const auto left = std::chrono::ceil<std::chrono::seconds>((now - start_) / done_ * (total_ - done_)).count();
  constexpr std::size_t bar_width = 20;
  const std::string line =
      fmt::format("{} [{:<{}}] {}/{}, {}:{:02} left  {}", activity_, std::string(bar_width * done_ / total_, '#'),
                  bar_width, done_, total_, left / 60, left % 60, finished);
  // A line that wrapped could not be overwritten.
  std::fputs((on_terminal_ ? fmt::format("\r{:.79}\x1b[K", line) : line + '\n').c_str(), stderr);
}

}  // namespace glproof::runner
