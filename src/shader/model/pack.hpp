#pragma once

#include <string>
#include <string_view>

#include "shader/model/pipeline.hpp"

// A whole pipeline as bytes, to hand to a child process or a page of the same release. It holds no path.
namespace glproof::shader {

inline constexpr std::string_view pack_mark = "\x89glproof pipeline " GLPROOF_VERSION "\n";

std::string pack(const Pipeline& pipeline);

/// Throws InputError if the bytes are not whole. It trusts what they say, so give it only what `pack` made.
Pipeline unpack(std::string_view bytes);

}  // namespace glproof::shader
