#pragma once

#include <atomic>
#include <cstddef>
#include <string>
#include <vector>

#include "host/native/http/service.hpp"

struct MHD_Daemon;

namespace glproof::http {

/// Whether a numeric IPv4 or IPv6 address is this machine's own. Throws InputError for anything else.
bool is_loopback(const std::string& address);

/// Where other machines reach a server that listens on `address`: itself, or for a wildcard such as 0.0.0.0 the
/// addresses of this machine's interfaces. None for loopback.
std::vector<std::string> outward_addresses(const std::string& address);

/// Serves while it lives, with a thread for each connection, so that a slow client holds up nobody.
class Server {
 public:
  /// Port 0 takes any that is free. Throws InputError.
  Server(Service& service, const std::string& address, int port);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  [[nodiscard]] int port() const;

 private:
  friend struct Callbacks;

  Service& service_;
  std::atomic<std::size_t> buffered_bytes_ = 0;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace glproof::http
