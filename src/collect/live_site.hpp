#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "host/native/system/files.hpp"

namespace glproof::collect {

/// The site of a store, built when it is asked for and the store has changed. So taking in a report costs the same
/// however many there are.
class LiveSite {
 public:
  explicit LiveSite(std::filesystem::path store) : store_(std::move(store)) {}

  void note_change() { is_stale_ = true; }

  /// The file that the site has at this URL path, if any. A damaged report is left out, which the page and standard
  /// error both say.
  std::optional<std::string> file_at(const std::string& url_path);

 private:
  void rebuild();

  std::filesystem::path store_;
  TemporaryFolder folder_;
  std::atomic<bool> is_stale_ = true;
  std::mutex mutex_;
  std::filesystem::file_time_type store_time_;
  std::map<std::string, std::filesystem::path> files_;  ///< A request only ever picks from these.
};

}  // namespace glproof::collect
