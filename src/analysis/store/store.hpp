#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/report/report.hpp"
#include "host/native/system/files.hpp"

namespace glproof::report {

/// Throws InputError with the file, the place and the cause.
Report load(const std::filesystem::path& file);

/// Writes a report for people to read, atomically and durably.
void save(const Report& report, const std::filesystem::path& file);

/// The files named, and the .json files anywhere below the folders named, each once and in a stable order.
/// Throws InputError for a path that does not exist.
std::vector<std::filesystem::path> find_reports(std::span<const std::filesystem::path> paths);

struct Stored {
  std::filesystem::path file;
  bool is_new;
};

/// Files a report in a store as SHA256.json, after its compact JSON with sorted keys.
Stored add_to_store(const Report& report, const std::filesystem::path& store);

/// The same for a report that is compact JSON already.
Stored add_to_store(std::string_view compact, const std::filesystem::path& store, Durability durability);

std::string stored_name(std::string_view compact);

}  // namespace glproof::report
