#pragma once

#include <string_view>

#include "shader/model/pipeline.hpp"

namespace glproof::shader {

Size stand_in_size(const Image& image, Size whole);
Pixels stand_in_pixels(const Image& image, Size whole);

/// Such as "generated noise".
std::string_view describe(StandIn stand_in);

}  // namespace glproof::shader
