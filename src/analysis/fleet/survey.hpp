#pragma once

#include <filesystem>

#include "analysis/query/coverage.hpp"
#include "analysis/store/reader.hpp"

// `check` over files and folders.
namespace glproof::query {

/// Throws InputError with the file, the place and the cause.
Requirements load_requirements(const std::filesystem::path& file);

/// Throws InputError for a bad report, and for a misspelt check or limit.
Coverage measure_coverage(const Requirements& requirements, const report::Reader& reader, Trust trust);

}  // namespace glproof::query
