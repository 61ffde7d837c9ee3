#include "probes/compressed/lookup.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "probes/probes.hpp"

namespace glproof::probes {

const engine::Check& find_format_check(std::string_view format, std::string_view operation) {
  for (const auto probe : {formats_probe, compressed_probe}) {
    for (const engine::Check& check : probe().checks) {
      if (check.id.axis("format") == format && check.id.axis("operation") == operation) return check;
    }
  }
  throw std::logic_error(fmt::format("no check does {} on {}", operation, format));
}

}  // namespace glproof::probes
