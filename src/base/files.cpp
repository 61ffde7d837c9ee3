#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "base/error.hpp"

namespace glproof {
namespace {

namespace fs = std::filesystem;

template <class Number>
Number or_throw(Number result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int descriptor) : descriptor_(or_throw(descriptor)) {}
  Descriptor(const fs::path& path, int flags) : Descriptor(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { ::close(descriptor_); }

  [[nodiscard]] int get() const { return descriptor_; }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) bytes.remove_prefix(or_throw(::write(descriptor_, bytes.data(), bytes.size())));
  }

 private:
  int descriptor_;
};

InputError cannot_write(const fs::path& path, const std::system_error& error) {
  return InputError(fmt::format("{}: cannot write: {}", path.string(), error.code().message()));
}

void replace_through(const fs::path& temporary, const fs::path& path, std::string_view bytes, Durability durability) {
  const Descriptor file(temporary, O_WRONLY | O_CREAT | O_TRUNC);
  file.write(bytes);
  if (durability == Durability::on_disk) or_throw(::fsync(file.get()));
  fs::rename(temporary, path);
  if (durability == Durability::on_disk) or_throw(::fsync(Descriptor(path.parent_path(), O_RDONLY).get()));
}

}  // namespace

std::string read_file(const fs::path& path) try {
  const Descriptor file = path == "-" ? Descriptor(::dup(STDIN_FILENO)) : Descriptor(path, O_RDONLY);
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (const auto count = or_throw(::read(file.get(), block.data(), block.size()))) {
    bytes.append(block.data(), count);
    if (bytes.size() > max_file_bytes) {
      throw InputError(fmt::format("{}: larger than the limit of {} MiB", path.string(), max_file_bytes >> 20));
    }
  }
  return bytes;
} catch (const std::system_error& error) {
  throw InputError(fmt::format("{}: cannot read: {}", path.string(), error.code().message()));
}

void write_file(const fs::path& path, std::string_view bytes, Durability durability) {
  static std::atomic<unsigned> serial;
  fs::path temporary;
  try {
    // Renaming over /dev/stdout or a pipe would replace it, and over a link would cut it.
    const fs::file_status status = fs::symlink_status(path);
    if (fs::exists(status) && fs::is_other(fs::status(path))) return Descriptor(path, O_WRONLY).write(bytes);
    const fs::path target = fs::is_symlink(status) ? fs::weakly_canonical(path) : fs::absolute(path);
    fs::create_directories(target.parent_path());
    temporary = target.parent_path() / fmt::format(".glproof-{}-{}.tmp", ::getpid(), serial++);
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
  or_throw(::access((fs::is_other(path) ? path : folder).c_str(), W_OK));
} catch (const std::system_error& error) {
  throw cannot_write(path, error);
}

void remove_unfinished_writes(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    int writer = 0;
    if (entry.path().extension() != ".tmp" ||
        std::sscanf(entry.path().filename().c_str(), ".glproof-%d-", &writer) != 1)
      continue;
    if (writer == ::getpid() || (::kill(writer, 0) != 0 && errno == ESRCH)) fs::remove(entry.path());
  }
}

}  // namespace glproof
