#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "analysis/store/reader.hpp"
#include "analysis/store/validate.hpp"
#include "core/report/report.hpp"
#include "host/native/system/files.hpp"

// A store is a folder of reports that never change, each named SHA256.json after its compact JSON with sorted keys.
namespace glproof::report {

std::string stored_name(std::string_view compact);

bool has_stored_name(const std::filesystem::path& file);

/// Whether any file in the folder has such a name.
bool is_store(const std::filesystem::path& folder);

struct Stored {
  std::filesystem::path file;
  bool is_new;
};

/// The only way into a store. Throws InputError with the first fault of a report that is not valid.
Stored admit(const Validation& report, const std::filesystem::path& store, Durability durability);

/// Writes a report for people to read, outside a store, atomically and durably.
void save(const Report& report, const std::filesystem::path& file);

}  // namespace glproof::report
