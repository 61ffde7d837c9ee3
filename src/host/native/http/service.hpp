#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

namespace glproof::http {

inline constexpr std::size_t max_body_bytes = std::size_t{16} << 20;

struct Request {
  std::string method, path;
  std::string client;  ///< Its address.
  std::string host, origin;
  std::string token;  ///< A bearer token, or the password of basic authentication.
  std::size_t announced_bytes = 0;
  std::string body;
};

struct Response {
  unsigned status;
  std::string body;
  std::map<std::string, std::string> headers{};  ///< Plain text unless they say otherwise.
};

/// What a server serves. It is called from many threads.
class Service {
 public:
  virtual ~Service() = default;

  /// Why a request is refused, if its headers are enough to tell.
  virtual std::optional<Response> screen(const Request& request) = 0;

  /// Answers a request that passed `screen`.
  virtual Response answer(const Request& request) = 0;
};

}  // namespace glproof::http
