#include "host/native/system/files.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <fstream>
#include <system_error>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "host/native/system/platform.hpp"

namespace glproof {
namespace {

namespace fs = std::filesystem;

class UvErrors : public std::error_category {
  [[nodiscard]] const char* name() const noexcept override { return "libuv"; }
  [[nodiscard]] std::string message(int code) const override { return uv_strerror(code); }
} const uv_errors;

/// Calls one of libuv's file functions, and waits for it.
template <class Function, class... Arguments>
int call(Function function, Arguments... arguments) {
  uv_fs_t request;
  const int result = function(nullptr, &request, arguments..., nullptr);
  uv_fs_req_cleanup(&request);
  if (result < 0) throw std::system_error(result, uv_errors);
  return result;
}

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags, int mode = 0666)
      : descriptor_(call(uv_fs_open, path.string().c_str(), flags, mode)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    uv_fs_t request;
    uv_fs_close(nullptr, &request, descriptor_, nullptr);
  }

  [[nodiscard]] uv_file get() const { return descriptor_; }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const uv_buf_t part = uv_buf_init(const_cast<char*>(bytes.data()), std::min(bytes.size(), max_file_bytes));
      bytes.remove_prefix(call(uv_fs_write, descriptor_, &part, 1, -1));
    }
  }

 private:
  uv_file descriptor_;
};

std::string read_to_end(uv_file file, const fs::path& path) {
  std::string bytes;
  std::array<char, 1 << 16> block;
  const uv_buf_t room = uv_buf_init(block.data(), block.size());
  while (const int count = call(uv_fs_read, file, &room, 1, -1)) {
    bytes.append(block.data(), count);
    if (bytes.size() > max_file_bytes) {
      throw InputError(fmt::format("{}: larger than the limit of {} MiB", path.string(), max_file_bytes >> 20));
    }
  }
  return bytes;
}

InputError cannot_write(const fs::path& path, const std::system_error& error) {
  return InputError(fmt::format("{}: cannot write: {}", path.string(), error.code().message()));
}

void replace_through(const fs::path& temporary, const fs::path& path, std::string_view bytes, Durability durability) {
  const fs::file_status old = fs::status(path);
  const int mode = fs::exists(old) ? static_cast<int>(old.permissions() & fs::perms::all) : 0666;
  const Descriptor file(temporary, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC, mode);
  if (fs::exists(old)) {
    std::error_code has_no_modes;                                 // As on a memory stick.
    fs::permissions(temporary, old.permissions(), has_no_modes);  // Opening it applied the umask.
  }
  file.write(bytes);
  if (durability == Durability::on_disk) call(uv_fs_fsync, file.get());
  call(uv_fs_rename, temporary.string().c_str(), path.string().c_str());
  if (durability == Durability::on_disk && platform::conventions().syncs_folders) {
    call(uv_fs_fsync, Descriptor(path.parent_path(), UV_FS_O_RDONLY).get());
  }
}

}  // namespace

std::string read_file(const fs::path& path) try {
  return path == "-" ? read_to_end(0, path) : read_to_end(Descriptor(path, UV_FS_O_RDONLY).get(), path);
} catch (const std::system_error& error) {
  throw InputError(fmt::format("{}: cannot read: {}", path.string(), error.code().message()));
}

std::string read_text(const fs::path& path) { return decode_text(read_file(path)); }

std::string read_start(const fs::path& path, std::size_t bytes) {
  std::string start(bytes, '\0');
  start.resize(std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)).gcount());
  return start;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  const fs::path way =
      fs::weakly_canonical(fs::absolute(path)).lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
  return !way.empty() && *way.begin() != "..";
}

void write_file(const fs::path& path, std::string_view bytes, Durability durability) {
  static std::atomic<unsigned> serial;
  fs::path temporary;
  try {
    // Renaming over /dev/stdout or a pipe would replace it, and over a link would cut it.
    const fs::file_status status = fs::symlink_status(path);
    if (fs::exists(status) && fs::is_other(fs::status(path))) return Descriptor(path, UV_FS_O_WRONLY).write(bytes);
    const fs::path target = fs::is_symlink(status) ? fs::weakly_canonical(path) : fs::absolute(path);
    fs::create_directories(target.parent_path());
    temporary = target.parent_path() / fmt::format(".glproof-{}-{}.tmp", uv_os_getpid(), serial++);
    replace_through(temporary, target, bytes, durability);
  } catch (const std::system_error& error) {
    std::error_code ignored;
    fs::remove(temporary, ignored);
    throw cannot_write(path, error);
  }
}

void require_writable(const fs::path& path) try {
  if (fs::is_directory(path)) throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  const fs::path folder = fs::absolute(path).parent_path();
  fs::create_directories(folder);
  call(uv_fs_access, (fs::is_other(path) ? path : folder).string().c_str(), W_OK);
} catch (const std::system_error& error) {
  throw cannot_write(path, error);
}

void remove_unfinished_writes(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    int writer = 0;
    if (entry.path().extension() != ".tmp" ||
        std::sscanf(entry.path().filename().string().c_str(), ".glproof-%d-", &writer) != 1)
      continue;
    if (writer == uv_os_getpid() || uv_kill(writer, 0) == UV_ESRCH) fs::remove(entry.path());
  }
}

TemporaryFolder::TemporaryFolder() {
  const std::string pattern = (fs::temp_directory_path() / "glproof-XXXXXX").string();
  uv_fs_t request;
  const int result = uv_fs_mkdtemp(nullptr, &request, pattern.c_str(), nullptr);
  if (result == 0) path_ = request.path;
  uv_fs_req_cleanup(&request);
  if (result != 0) throw cannot_write(pattern, std::system_error(result, uv_errors));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace glproof
