#pragma once

#include <string_view>
#include <vector>

namespace glproof::diagnosis {

/// Common formats that hold all that `format` does, the cheapest first. Empty for a name that is no format's.
std::vector<std::string_view> stand_ins_for(std::string_view format);

}  // namespace glproof::diagnosis
