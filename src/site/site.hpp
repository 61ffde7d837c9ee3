#pragma once

#include <filesystem>
#include <span>

namespace glproof::site {

/// Writes the static site for some reports: `folder`/index.html, and for many reports also `folder`/glproof-site/.
/// Nothing else in `folder` is touched. Throws InputError.
void write_site(std::span<const std::filesystem::path> report_files, const std::filesystem::path& folder);

}  // namespace glproof::site
