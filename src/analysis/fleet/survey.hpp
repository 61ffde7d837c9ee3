#pragma once

#include <filesystem>

#include "analysis/fleet/filter.hpp"
#include "analysis/query/coverage.hpp"
#include "analysis/store/reader.hpp"

// `check` over files and folders.
namespace glproof::query {

/// Throws InputError with the file, the place and the cause.
Requirements load_requirements(const std::filesystem::path& file);

/// Throws InputError for a bad report, a misspelt check or limit, and a filter that nothing passes.
Coverage measure_coverage(const Requirements& requirements, const report::Reader& reader, const Filter& filter,
                          Trust trust);

}  // namespace glproof::query
