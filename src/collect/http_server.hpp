#pragma once

#include <atomic>
#include <cstddef>
#include <string>

#include "collect/collector.hpp"

struct MHD_Daemon;

namespace glproof::collect {

/// Whether a numeric IPv4 or IPv6 address is this machine's own. Throws InputError for anything else.
bool is_loopback(const std::string& address);

/// Serves a collector while it lives, with a thread for each connection, so that a slow client holds up nobody.
class HttpServer {
 public:
  /// Port 0 takes any that is free. Throws InputError.
  HttpServer(Collector& collector, const std::string& address, int port);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  [[nodiscard]] int port() const;

 private:
  friend struct Callbacks;

  Collector& collector_;
  std::atomic<std::size_t> buffered_bytes_ = 0;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace glproof::collect
