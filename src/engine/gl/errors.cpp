#include "engine/gl/errors.hpp"

#include <fmt/format.h>

#include "engine/gl/enum_names.hpp"

namespace glproof::gl {
namespace {

constexpr GLenum context_lost_webgl = 0x9242;

bool fatal_error_seen = false;

}  // namespace

Wrong::Wrong(std::string_view place, std::string expected_value, std::string observed_value,
             std::shared_ptr<const Pictures> evidence)
    : std::runtime_error(fmt::format("{}{}expected {}, observed {}", place, place.empty() ? "" : ": ", expected_value,
                                     observed_value)),
      where(place),
      expected(std::move(expected_value)),
      observed(std::move(observed_value)),
      pictures(std::move(evidence)) {}

Wrong Wrong::within(std::string_view context) const {
  return {fmt::format("{}{}{}", context, where.empty() || context.empty() ? "" : ", ", where), expected, observed,
          pictures};
}

GLenum take_error() {
  constexpr int most_flags = 16;  // A lost context may return an error for ever.
  GLenum first = GL_NO_ERROR;
  for (int flag = 0; flag < most_flags; ++flag) {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) break;
    if (error == GL_CONTEXT_LOST || error == context_lost_webgl || error == GL_OUT_OF_MEMORY) fatal_error_seen = true;
    if (first == GL_NO_ERROR) first = error;
  }
  return first;
}

void throw_on_error(std::string_view calls) {
  if (const GLenum error = take_error())
    throw Wrong("", "success", fmt::format("{} raised {}", calls, enum_name(error)));
}

bool saw_fatal_error() { return fatal_error_seen; }

}  // namespace glproof::gl
