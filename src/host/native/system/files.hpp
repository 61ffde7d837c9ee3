#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace glproof {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;

/// The bytes of a file, or of standard input for "-". Throws InputError, also past `max_file_bytes`.
std::string read_file(const std::filesystem::path& path);

/// The same for text, as UTF-8 without a byte-order mark.
std::string read_text(const std::filesystem::path& path);

/// Up to the first `bytes` of a file, however large it is; empty if it cannot be read.
std::string read_start(const std::filesystem::path& path, std::size_t bytes);

/// Whether `path` is `folder` or lies below it, with links followed.
bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Whether a write must also survive a power cut. That costs milliseconds a file, too much for thousands of files
/// that can be made again.
enum class Durability { cached, on_disk };

/// Replaces `path` in one step, so that a reader sees the old file or the new one, which gets the old one's
/// permissions. Makes missing folders. Throws InputError.
void write_file(const std::filesystem::path& path, std::string_view bytes, Durability durability = Durability::cached);

/// Throws now the InputError that `write_file` would throw after long work. Makes missing folders.
void require_writable(const std::filesystem::path& path);

/// Removes the temporary files of writes in `folder` whose process was killed. Call it before this one writes there.
void remove_unfinished_writes(const std::filesystem::path& folder);

/// A new, private folder that lasts as long as this object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace glproof
