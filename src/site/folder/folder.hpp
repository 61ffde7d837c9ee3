#pragma once

#include <filesystem>

#include "analysis/store/reader.hpp"

namespace glproof::site {

/// Throws InputError if `folder` has an index.html that glproof did not write.
void require_own_page(const std::filesystem::path& folder);

/// Writes the static site for some reports: `folder`/index.html, and for many reports also `folder`/glproof-site/.
/// Nothing that glproof did not write is touched. Throws InputError.
void write_site(report::Reader reader, const std::filesystem::path& folder);

}  // namespace glproof::site
