#include "shader/read/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"

namespace glproof::shader {

std::string_view folder_of(std::string_view path) { return path.substr(0, path.find_last_of("/\\") + 1); }

std::string beside(std::string_view file, std::string_view name) {
  if (name.starts_with('/') || name.substr(0, 2).ends_with(':')) return std::string(name);
  std::string path(folder_of(file));
  while (!name.empty()) {
    const std::string_view step = name.substr(0, std::min(name.find_first_of("/\\"), name.size() - 1) + 1);
    name.remove_prefix(step.size());
    const std::string_view parent = folder_of(std::string_view(path).substr(0, path.size() - 1));
    const bool can_go_up = path.size() > parent.size() + 1 && path[parent.size()] != '.';
    if ((step == "../" || step == "..\\") && can_go_up) {
      path.resize(parent.size());
    } else if (step != "./" && step != ".\\") {
      path += step;
      if (path.ends_with('\\')) path.back() = '/';
    }
  }
  return path;
}

int Sources::add(SourceFile file, std::string text) {
  if (text.find('\0') != std::string::npos) throw InputError(file.path + ": not a shader: it holds a zero byte");
  const std::string name = file.name;
  for (int twin = 2; std::ranges::count(list_, file.name, &SourceFile::name) > 0; ++twin)
    file.name = fmt::format("{} ({})", name, twin);
  const int number = static_cast<int>(list_.size());
  file.text = text;
  list_.push_back(std::move(file));
  texts_[number] = std::move(text);
  return number;
}

int Sources::open(const std::string& path) {
  if (const auto known = by_path_.find(path); known != by_path_.end()) return known->second;
  std::string text = files_.text(path);
  if (text.size() > max_source_bytes)
    throw InputError(fmt::format("{}: larger than the limit of {} MiB for a shader", path, max_source_bytes >> 20));
  if (text.starts_with("\x03\x02\x23\x07")) throw InputError(path + ": it is SPIR-V, which glproof does not read");
  return by_path_[path] = add({path.substr(folder_of(path).size()), path}, std::move(text));
}

int Sources::add_part(const std::string& title, std::string text) {
  const auto titled = [&](const std::string& file) { return fmt::format("{} ({:.60})", file, title); };
  return add({titled(list_[0].name), titled(list_[0].path)}, std::move(text));
}

std::optional<std::string> Sources::find_include(int includer, const std::string& name) const {
  if (std::string near = beside(path(std::max(includer, 0)), name); files_.exists(near)) return near;
  for (const std::string& folder : include_dirs_) {
    if (std::string there = beside(folder.ends_with('/') ? folder : folder + '/', name); files_.exists(there))
      return there;
  }
  return std::nullopt;
}

}  // namespace glproof::shader
