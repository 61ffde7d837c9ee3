#include "collect/collector.hpp"

#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "analysis/store/store.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "embedded/upload_html.hpp"
#include "embedded/upload_js.hpp"
#include "host/native/system/platform.hpp"
#include "host/native/web_page/web_page.hpp"
#include "site/index.hpp"

namespace glproof::collect {
namespace {

namespace fs = std::filesystem;

void prepare_folder(const fs::path& folder) {
  require_writable(folder / "report.json");
  remove_unfinished_writes(folder);
}

bool names_this_machine(const std::string& host) {
  const std::string name = lower_case(host.substr(0, host.starts_with('[') ? host.find(']') + 1 : host.find(':')));
  return name == "localhost" || name == "[::1]" ||
         (name.starts_with("127.") && name.find_first_not_of("0123456789.") == std::string::npos);
}

Response page(std::string_view text, const std::string& path) {
  return {200,
          std::string(text),
          {{"Content-Type", path.ends_with(".js") ? "text/javascript; charset=utf-8" : "text/html; charset=utf-8"}}};
}

}  // namespace

Collector::Collector(CollectorSettings settings)
    : settings_(std::move(settings)), rate_limit_(settings_.requests_per_minute), site_(settings_.store) {
  if (settings_.is_public && is_inside(settings_.pending, settings_.store)) {
    throw InputError(
        fmt::format("{}: reports that await approval must be outside the store", settings_.pending.string()));
  }
  prepare_folder(settings_.store);
  if (settings_.is_public) prepare_folder(settings_.pending);
}

bool Collector::has_token(const Request& request) const {
  // By their hashes, so that the time taken tells nothing of the token.
  return !settings_.token.empty() && platform::sha256(request.token) == platform::sha256(settings_.token);
}

std::optional<Response> Collector::screen(const Request& request) {
  if (!rate_limit_.allows(request.client)) {
    return Response{429,
                    fmt::format("One address may make {} requests a minute.\n", settings_.requests_per_minute),
                    {{"Retry-After", "60"}}};
  }
  const bool is_open = settings_.token.empty() && !settings_.is_public;
  // Another name means a proxy in front of it, or a web page whose own name was pointed at this machine.
  if (is_open && !names_this_machine(request.host)) {
    return Response{403, "This collector serves only its own machine. Start it with a token, or with --public.\n"};
  }
  const bool needs_token = !settings_.token.empty() && (!settings_.is_public || !request.token.empty());
  if (needs_token && !has_token(request)) {
    return Response{401,
                    "This collector needs its token: set GLPROOF_TOKEN, or give it as the password.\n",
                    {{"WWW-Authenticate", "Basic realm=\"glproof\""}}};
  }
  if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
  if (request.method != "POST" || request.path != "/")
    return Response{405, "Reports are posted to /.\n", {{"Allow", "GET, HEAD"}}};
  if (!request.origin.empty() && !request.origin.ends_with("://" + request.host))
    return Response{403, "Other sites' pages may not post here.\n"};
  return std::nullopt;
}

Response Collector::answer(const Request& request) try {
  return request.method == "POST" ? take_report(request) : show(request.path);
} catch (const std::exception& error) {
  // The cause names this machine's files, so only its operator sees it.
  fmt::print(stderr, "glproof: {}\n", printable(error.what()));
  if (request.method == "POST") return {507, "The report could not be stored. Try again later.\n"};
  return {500, "The site could not be built.\n"};
}

Response Collector::take_report(const Request& request) {
  std::string id;
  const report::Validation valid = [&] {
    parsers_.acquire();
    const std::unique_ptr<std::counting_semaphore<>, void (*)(std::counting_semaphore<>*)> turn(
        &parsers_, [](auto* parsers) { parsers->release(); });
    report::Validation validation = report::validate_text(decode_text(request.body));
    id = site::id_of(validation.report);
    validation.report = {};
    return validation;
  }();
  if (!valid.faults.empty()) {
    std::string text = "This is not a valid report.\n";
    for (const std::string& fault : valid.faults) text += printable(fault) + '\n';
    return {400, text};
  }
  const bool is_trusted = !settings_.is_public || has_token(request);
  if (!is_trusted && !fs::exists(settings_.store / report::stored_name(valid.compact))) return hold_for_approval(valid);
  const report::Stored stored = report::admit(valid, settings_.store, Durability::on_disk);
  if (stored.is_new) site_.note_change();
  return {stored.is_new ? 201U : 200U,
          fmt::format("{} as {}\n", stored.is_new ? "Stored" : "Already stored", stored.file.filename().string()),
          {{"Location", "./#view=report&id=" + id}}};
}

Response Collector::hold_for_approval(const report::Validation& valid) {
  const std::scoped_lock lock(pending_mutex_);
  // Count again only when the operator has approved or removed something.
  if (fs::last_write_time(settings_.pending) != pending_time_) {
    pending_bytes_ = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(settings_.pending))
      pending_bytes_ += entry.is_regular_file() ? entry.file_size() : 0;
  }
  if (pending_bytes_ + valid.compact.size() > settings_.max_pending_bytes)
    return {429, "Too many reports await approval. Try again later.\n"};
  const report::Stored held = report::admit(valid, settings_.pending, Durability::on_disk);
  pending_bytes_ += held.is_new ? valid.compact.size() : 0;
  pending_time_ = fs::last_write_time(settings_.pending);
  return {202, fmt::format("Held for approval as {}\n", held.file.filename().string())};
}

Response Collector::show(const std::string& path) {
  if (path == "/upload") return page(embedded::upload_html, path);
  if (path == "/run") {
    if (!web_page::is_installed()) return {404, "This collector was built without the browser's runner.\n"};
    return page(web_page::text({{"collector", true}}), path);
  }
  if (path == "/upload.js") return page(embedded::upload_js, path);
  if (const std::optional<std::string> file = site_.file_at(path)) return page(*file, path);
  return path == "/" ? page(embedded::upload_html, path)
                     : Response{404, "There is no such page.\n"};  // An empty store has no site.
}

}  // namespace glproof::collect
