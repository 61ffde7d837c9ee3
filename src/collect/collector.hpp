#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <semaphore>
#include <string>

#include "analysis/store/validate.hpp"
#include "collect/live_site.hpp"
#include "collect/rate_limit.hpp"
#include "host/native/http/service.hpp"

// What the collector answers. It knows nothing of sockets; see host/native/http.
namespace glproof::collect {

using http::Request;
using http::Response;

struct CollectorSettings {
  std::filesystem::path store;
  std::filesystem::path pending;  ///< Where a public collector holds the reports that come without the token.
  std::string token;
  bool is_public = false;
  int requests_per_minute = 30000;  ///< From one address.
  std::size_t max_pending_bytes = std::size_t{2} << 30;
};

class Collector final : public http::Service {
 public:
  /// Makes the folders, and clears what a killed collector left in them. Throws InputError.
  explicit Collector(CollectorSettings settings);

  std::optional<Response> screen(const Request& request) override;
  Response answer(const Request& request) override;

 private:
  [[nodiscard]] bool has_token(const Request& request) const;
  Response take_report(const Request& request);
  Response hold_for_approval(const report::Validation& valid);
  Response show(const std::string& path);

  CollectorSettings settings_;
  RateLimit rate_limit_;
  LiveSite site_;
  std::counting_semaphore<> parsers_{4};  ///< A parsed report is many times its text.
  std::mutex pending_mutex_;
  std::size_t pending_bytes_ = 0;
  std::filesystem::file_time_type pending_time_;
};

}  // namespace glproof::collect
