#include "analysis/store/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/report/json.hpp"
#include "host/native/system/platform.hpp"

namespace glproof::report {

namespace fs = std::filesystem;

std::string stored_name(std::string_view compact) {
  return fmt::format("{:02x}.json", fmt::join(platform::sha256(compact), ""));
}

bool has_stored_name(const fs::path& file) {
  const std::string stem = file.stem().string();
  return file.extension() == ".json" && stem.size() == 64 && stem.find_first_not_of("0123456789abcdef") == stem.npos;
}

bool is_store(const fs::path& folder) {
  std::error_code absent;
  return std::ranges::any_of(fs::directory_iterator(folder, absent), has_stored_name);
}

Stored admit(const Validation& report, const fs::path& store, Durability durability) {
  if (!report.faults.empty()) throw InputError(report.faults.front());
  const fs::path file = store / stored_name(report.compact);
  const bool is_new = !fs::exists(file);
  // A file that is there may not have reached the disk yet.
  if (is_new || durability == Durability::on_disk) write_file(file, report.compact, durability);
  return {file, is_new};
}

void save(const Report& report, const fs::path& file) {
  write_file(file, dump_json(encode(report), 1) + '\n', Durability::on_disk);
}

}  // namespace glproof::report
