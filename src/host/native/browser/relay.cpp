#include "host/native/browser/relay.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "engine/run/event_lines.hpp"
#include "host/native/child/child.hpp"
#include "host/native/web_page/web_page.hpp"

namespace glproof::browser {
namespace {

std::string secret_path() {
  std::array<unsigned char, 16> bytes{};
  if (const int error = uv_random(nullptr, nullptr, bytes.data(), bytes.size(), 0, nullptr))
    throw std::runtime_error(fmt::format("no random numbers: {}", uv_strerror(error)));
  return fmt::format("/{:02x}", fmt::join(bytes, ""));
}

}  // namespace

Relay::Relay(const nlohmann::json& order)
    : page_path_(secret_path()),
      events_path_(secret_path()),
      page_(web_page::text({{"driven", {{"order", order}, {"events", events_path_}}}})) {}

std::optional<http::Response> Relay::screen(const http::Request& request) {
  const bool is_known = request.path == (request.method == "POST" ? events_path_ : page_path_);
  return is_known ? std::nullopt : std::optional(http::Response{404, "There is no such page.\n"});
}

http::Response Relay::answer(const http::Request& request) {
  if (request.method == "POST") {
    request.body.empty() ? finish() : print(request.body);
    return {204};
  }
  if (was_opened_.exchange(true)) {
    print(engine::to_line(engine::Failure{"the browser's page was asked for a second time", true}));
    finish();
    return {410, "This page can be opened only once.\n"};
  }
  // An isolated page gets a finer clock.
  return {200,
          page_,
          {{"Content-Type", "text/html; charset=utf-8"},
           {"Cross-Origin-Opener-Policy", "same-origin"},
           {"Cross-Origin-Embedder-Policy", "require-corp"}}};
}

void Relay::print(const std::string& lines) {
  has_printed_ = true;
  if (std::fputs(lines.c_str(), stdout) < 0 || std::fflush(stdout) != 0) finish();
}

void Relay::finish() {
  is_done_ = true;
  runner::interrupt();
}

}  // namespace glproof::browser
