#include "collect/client.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace glproof::collect {
namespace {

std::size_t keep_start(const char* bytes, std::size_t /*one*/, std::size_t count, void* destination) {
  constexpr std::size_t longest_answer = 2000;
  auto& answer = *static_cast<std::string*>(destination);
  answer.append(bytes, std::min(count, longest_answer - answer.size()));
  return count;
}

}  // namespace

std::string post_report(const std::string& url, const std::string& compact, const std::string& token) {
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> request(curl_easy_init(), curl_easy_cleanup);
  const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
      curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
  std::string answer;
  std::array<char, CURL_ERROR_SIZE> failure{};
  const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(request.get(), option, value); };
  // Redirects are not followed: the report and the token go only where the user said.
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  set(CURLOPT_USERAGENT, "glproof/" GLPROOF_VERSION);
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_POSTFIELDS, compact.data());
  set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(compact.size()));
  set(CURLOPT_CONNECTTIMEOUT, 20L);
  set(CURLOPT_TIMEOUT, 300L);
  set(CURLOPT_WRITEFUNCTION, keep_start);
  set(CURLOPT_WRITEDATA, &answer);
  set(CURLOPT_ERRORBUFFER, failure.data());
  // libcurl's own default suits only the distribution that built it.
  if (const char* authorities = std::getenv("SSL_CERT_FILE")) set(CURLOPT_CAINFO, authorities);
  if (!token.empty()) {
    set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    set(CURLOPT_XOAUTH2_BEARER, token.c_str());
  }
  if (curl_easy_perform(request.get()) != CURLE_OK)
    throw InputError(fmt::format("{}: not sent: {}", url, failure.data()));
  long status = 0;
  curl_easy_getinfo(request.get(), CURLINFO_RESPONSE_CODE, &status);
  answer = without_trailing_space(answer);
  if (status / 100 != 2) throw InputError(fmt::format("{}: refused with status {}: {}", url, status, answer));
  // Many a web server says 200 to anything. Only a collector knows the report's name.
  if (answer.find(report::stored_name(compact)) == std::string::npos)
    throw InputError(fmt::format("{}: the answer is not a glproof collector's", url));
  return answer;
}

}  // namespace glproof::collect
