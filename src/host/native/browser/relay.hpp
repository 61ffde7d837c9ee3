#pragma once

#include <atomic>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "host/native/http/service.hpp"

namespace glproof::browser {

/// Serves the runner with one job in it, and prints the events that the page posts back.
///
/// Other users of the machine can read the page's address from the browser's command line. So the page is served only
/// once, and only it holds the address that takes events.
class Relay final : public http::Service {
 public:
  /// `order` is from web::encode_order.
  explicit Relay(const nlohmann::json& order);

  [[nodiscard]] const std::string& page_path() const { return page_path_; }
  [[nodiscard]] bool has_printed() const { return has_printed_; }
  [[nodiscard]] bool is_done() const { return is_done_; }

  std::optional<http::Response> screen(const http::Request& request) override;
  http::Response answer(const http::Request& request) override;

 private:
  void print(const std::string& lines);
  void finish();

  std::string page_path_, events_path_, page_;
  std::atomic<bool> was_opened_ = false, has_printed_ = false, is_done_ = false;
};

}  // namespace glproof::browser
