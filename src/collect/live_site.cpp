#include "collect/live_site.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "core/base/text.hpp"
#include "host/native/web_page/web_page.hpp"
#include "site/folder/folder.hpp"

namespace glproof::collect {

void LiveSite::rebuild() {
  namespace fs = std::filesystem;
  files_.clear();
  const auto log = [](const std::string& text) { fmt::print(stderr, "glproof: note: {}\n", printable(text)); };
  try {
    site::write_site({{store_}, log, [&](const std::string& error) { log("left out " + error); }}, folder_.path(),
                     web_page::is_installed() ? "run" : "");
  } catch (const report::NoReports&) {
    return;
  }
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_.path())) {
    if (entry.is_regular_file())
      files_['/' + entry.path().lexically_relative(folder_.path()).generic_string()] = entry.path();
  }
  files_["/"] = files_.at("/index.html");
}

std::optional<std::string> LiveSite::file_at(const std::string& url_path) {
  const std::scoped_lock lock(mutex_);
  // The folder's time also tells of reports that were copied in.
  const auto store_time = std::filesystem::last_write_time(store_);
  const bool is_page = url_path == "/" || url_path == "/index.html";
  if (files_.empty() || (is_page && (is_stale_ || store_time != store_time_))) {
    is_stale_ = false;
    store_time_ = store_time;
    rebuild();
  }
  const auto found = files_.find(url_path);
  if (found == files_.end()) return std::nullopt;
  return (std::ostringstream() << std::ifstream(found->second, std::ios::binary).rdbuf()).str();
}

}  // namespace glproof::collect
