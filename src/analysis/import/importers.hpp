#pragma once

#include <nlohmann/json_fwd.hpp>

#include "analysis/import/dump_lines.hpp"
#include "analysis/import/import.hpp"

namespace glproof::import {

/// The text of glxinfo, eglinfo and wflinfo, which all print the same kind of lines.
/// With `must_find`, a part of such text that gives no report is an error.
Converted read_dump(const Lines& lines, bool must_find);

/// Text that names GL's strings: es2_info, glxgears -info, chrome://gpu and Firefox's about:support.
Converted read_gl_strings(const Lines& lines);

// A JSON importer adds nothing for an object that is not its tool's.
void read_gpuinfo(const nlohmann::json& object, Converted& converted);
void read_firefox_json(const nlohmann::json& object, Converted& converted);
void read_wflinfo_json(const nlohmann::json& object, Converted& converted);

}  // namespace glproof::import
