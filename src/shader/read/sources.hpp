#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shader/read/read.hpp"

namespace glproof::shader {

/// With its last separator; empty for a bare name.
std::string_view folder_of(std::string_view path);

/// The path of `name`, which is given from the folder that `file` is in.
std::string beside(std::string_view file, std::string_view name);

/// The texts that one pipeline is made of, each read once and known by its number.
class Sources {
 public:
  Sources(Files& files, std::vector<std::string> include_dirs)
      : files_(files), include_dirs_(std::move(include_dirs)) {}

  /// The first to be opened is the one that the user named. Throws InputError.
  int open(const std::string& path);

  /// Code that is held inside the first file, under a title.
  int add_part(const std::string& title, std::string text);

  /// Beside the including file, or else in the folders of --include-dir.
  [[nodiscard]] std::optional<std::string> find_include(int includer, const std::string& name) const;

  [[nodiscard]] const std::string& text(int file) const { return texts_.at(file); }
  [[nodiscard]] const std::string& path(int file) const { return list_[file].path; }
  [[nodiscard]] const std::vector<SourceFile>& list() const { return list_; }

 private:
  int add(SourceFile file, std::string text);

  Files& files_;
  std::vector<std::string> include_dirs_;
  std::vector<SourceFile> list_;
  std::map<int, std::string> texts_;
  std::map<std::string, int> by_path_;
};

}  // namespace glproof::shader
