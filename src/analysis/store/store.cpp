#include "analysis/store/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/report/json.hpp"
#include "host/native/system/files.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::report {

namespace fs = std::filesystem;

Report load(const fs::path& file) {
  const std::string text = bare_json(read_file(file));
  try {
    return decode<Report>(parse_json(text));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

void save(const Report& report, const fs::path& file) {
  write_file(file, dump_json(encode(report), 1) + '\n', Durability::on_disk);
}

std::vector<fs::path> find_reports(std::span<const fs::path> paths) try {
  std::vector<fs::path> files;
  std::set<std::string> seen;
  const auto add = [&](const fs::path& file) {
    if (seen.insert(fs::absolute(file).lexically_normal().string()).second) files.push_back(file);
  };
  for (const fs::path& path : paths) {
    if (path != "-" && !fs::exists(path)) throw InputError(fmt::format("{}: no such file or folder", path.string()));
    if (!fs::is_directory(path)) {
      add(path);
      continue;
    }
    const auto first = std::ssize(files);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
      if (entry.is_regular_file() && lower_case(entry.path().extension().string()) == ".json") add(entry.path());
    }
    std::sort(files.begin() + first, files.end(), [](const auto& a, const auto& b) { return a.native() < b.native(); });
  }
  return files;
} catch (const fs::filesystem_error& error) {
  throw InputError(fmt::format("{}: cannot read: {}", error.path1().string(), error.code().message()));
}

std::string stored_name(std::string_view compact) {
  return fmt::format("{:02x}.json", fmt::join(platform::sha256(compact), ""));
}

Stored add_to_store(std::string_view compact, const fs::path& store, Durability durability) {
  const fs::path file = store / stored_name(compact);
  const bool is_new = !fs::exists(file);
  // A file that is there may not have reached the disk yet.
  if (is_new || durability == Durability::on_disk) write_file(file, compact, durability);
  return {file, is_new};
}

Stored add_to_store(const Report& report, const fs::path& store) {
  return add_to_store(dump_json(encode(report)), store, Durability::cached);
}

}  // namespace glproof::report
