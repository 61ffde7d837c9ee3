#include "host/native/http/server.hpp"

#include <fmt/format.h>
#include <microhttpd.h>
#include <uv.h>  // The system's socket headers.

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace glproof::http {
namespace {

constexpr unsigned max_connections = 900, max_connections_per_address = 512, idle_seconds = 30;
constexpr std::size_t max_buffered_bytes = std::size_t{1} << 30;

using Address = std::unique_ptr<addrinfo, decltype(&freeaddrinfo)>;

Address parse_address(const std::string& address, int port) {
  const addrinfo numeric{.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(address.c_str(), std::to_string(port).c_str(), &numeric, &found) != 0) {
    throw InputError(fmt::format("{}: not a numeric address such as 127.0.0.1 or ::1", address));
  }
  return {found, freeaddrinfo};
}

std::string text_of(const sockaddr* address) {
  std::array<char, NI_MAXHOST> text{};
  const socklen_t size = address->sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in);
  getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
  return text.data();
}

std::string header(MHD_Connection* connection, const char* name) {
  const char* value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
  return value == nullptr ? "" : value;
}

std::string token_of(MHD_Connection* connection) {
  constexpr std::string_view bearer = "bearer ";
  const std::string authorization = header(connection, MHD_HTTP_HEADER_AUTHORIZATION);
  if (lower_case(authorization).starts_with(bearer)) return authorization.substr(bearer.size());
  char* password = nullptr;
  MHD_free(MHD_basic_auth_get_username_password(connection, &password));
  std::string token = password == nullptr ? "" : password;
  MHD_free(password);
  return token;
}

Request request_of(MHD_Connection* connection, const char* path, const char* method) {
  return {.method = method,
          .path = path,
          .client = text_of(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr),
          .host = header(connection, MHD_HTTP_HEADER_HOST),
          .origin = header(connection, MHD_HTTP_HEADER_ORIGIN),
          .token = token_of(connection),
          .announced_bytes = std::strtoull(header(connection, MHD_HTTP_HEADER_CONTENT_LENGTH).c_str(), nullptr, 10)};
}

MHD_Result send(MHD_Connection* connection, Response response) {
  response.headers.insert({{"Content-Type", "text/plain; charset=utf-8"},
                           {"X-Content-Type-Options", "nosniff"},
                           {"Cache-Control", "no-cache"}});
  MHD_Response* reply =
      MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY);
  for (const auto& [name, value] : response.headers) MHD_add_response_header(reply, name.c_str(), value.c_str());
  const MHD_Result queued = MHD_queue_response(connection, response.status, reply);
  MHD_destroy_response(reply);
  return queued;
}

Response too_large() { return {413, fmt::format("A report may be at most {} MiB.\n", max_body_bytes >> 20)}; }

struct Exchange {
  Request request;
  std::optional<Response> refusal;  ///< Found while the body was arriving, when it could not yet be sent.
  std::size_t dropped_bytes = 0;
};

}  // namespace

struct Callbacks {
  /// Called once with the headers, then with each part of the body, then once with none.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                               const char* /*version*/, const char* part, std::size_t* part_size, void** state) try {
    Server& server = *static_cast<Server*>(self);
    auto* exchange = static_cast<Exchange*>(*state);
    if (exchange == nullptr) {
      *state = exchange = new Exchange{request_of(connection, path, method)};
      std::optional<Response> refusal = server.service_.screen(exchange->request);
      if (!refusal && exchange->request.announced_bytes > max_body_bytes) refusal = too_large();
      return refusal ? send(connection, *refusal) : MHD_YES;
    }
    const std::size_t size = std::exchange(*part_size, 0);
    if (size == 0)
      return send(connection, exchange->refusal ? *exchange->refusal : server.service_.answer(exchange->request));
    if (exchange->request.body.size() + size > max_body_bytes) exchange->refusal = too_large();
    if (server.buffered_bytes_ > max_buffered_bytes)
      exchange->refusal = Response{429, "Too many reports are arriving at once.\n", {{"Retry-After", "10"}}};
    if (exchange->refusal) return (exchange->dropped_bytes += size) > max_body_bytes ? MHD_NO : MHD_YES;
    exchange->request.body.append(part, size);
    server.buffered_bytes_ += size;
    return MHD_YES;
  } catch (const std::exception&) {
    return MHD_NO;  // Closes the connection. An exception must not reach the C library.
  }

  static void on_end(void* self, MHD_Connection* /*connection*/, void** state, MHD_RequestTerminationCode /*why*/) {
    const std::unique_ptr<Exchange> exchange(static_cast<Exchange*>(std::exchange(*state, nullptr)));
    if (exchange) static_cast<Server*>(self)->buffered_bytes_ -= exchange->request.body.size();
  }
};

bool is_loopback(const std::string& address) {
  const std::string usual = text_of(parse_address(address, 0)->ai_addr);
  return usual.starts_with("127.") || usual == "::1";
}

std::vector<std::string> outward_addresses(const std::string& address) {
  if (is_loopback(address)) return {};
  const Address where = parse_address(address, 0);
  const std::string usual = text_of(where->ai_addr);
  if (usual != "0.0.0.0" && usual != "::") return {usual};
  uv_interface_address_t* interfaces = nullptr;
  int count = 0;
  uv_interface_addresses(&interfaces, &count);
  std::vector<std::string> addresses;
  for (const uv_interface_address_t& each : std::span(interfaces, count)) {
    const auto* own = reinterpret_cast<const sockaddr*>(&each.address);
    // A browser takes no link-local IPv6 address.
    if (each.is_internal == 0 && own->sa_family == where->ai_family && !text_of(own).starts_with("fe80:"))
      addresses.push_back(text_of(own));
  }
  uv_free_interface_addresses(interfaces, count);
  return addresses;
}

Server::Server(Service& service, const std::string& address, int port) : service_(service) {
  const Address where = parse_address(address, port);
  const unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO_INTERNAL_THREAD |
                         (where->ai_family == AF_INET6 ? MHD_USE_IPv6 : MHD_NO_FLAG);
  daemon_ = MHD_start_daemon(flags, port, nullptr, nullptr, Callbacks::on_request, this,       //
                             MHD_OPTION_SOCK_ADDR, where->ai_addr,                             //
                             MHD_OPTION_NOTIFY_COMPLETED, Callbacks::on_end, this,             //
                             MHD_OPTION_CONNECTION_LIMIT, max_connections,                     //
                             MHD_OPTION_PER_IP_CONNECTION_LIMIT, max_connections_per_address,  //
                             MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds, MHD_OPTION_END);
  if (daemon_ == nullptr)
    throw InputError(fmt::format("cannot listen on {} port {}: {}", address, port, std::strerror(errno)));
}

Server::~Server() { MHD_stop_daemon(daemon_); }

int Server::port() const { return MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port; }

}  // namespace glproof::http
