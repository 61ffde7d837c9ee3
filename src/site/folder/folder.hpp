#pragma once

#include <filesystem>
#include <string_view>

#include "analysis/fleet/filter.hpp"
#include "analysis/store/reader.hpp"

namespace glproof::site {

/// Throws InputError if a file under one of the site's names is there, and is not glproof's own.
void require_own(const std::filesystem::path& file, bool (*is_own)(const std::filesystem::path&));

/// Throws InputError if `folder` has an index.html that glproof did not write.
void require_own_page(const std::filesystem::path& folder);

/// Writes the static site for some reports: `folder`/index.html, and for many reports also `folder`/glproof-site/.
/// Nothing that glproof did not write is touched. `runner` is the address of the browser's runner, if there is one.
/// Throws InputError.
void write_site(report::Reader reader, const std::filesystem::path& folder, std::string_view runner = "",
                const query::Filter& filter = {});

}  // namespace glproof::site
