#pragma once

#include "core/spec/format.hpp"
#include "engine/check/check.hpp"

// What the operations on formats share, compressed or not.
namespace glproof::probes {

/// format/FORMAT/OPERATION
inline engine::Id format_id(const std::string& format, const char* operation) {
  return {"format", {{"format", format}, {"operation", operation}}};
}

/// Where a texture of the format takes GL_LINEAR.
spec::Rule filterable(const spec::Format& format);

engine::Wording linear_wording();

}  // namespace glproof::probes
