#include "analysis/fleet/survey.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "host/native/system/files.hpp"

namespace glproof::query {

Requirements load_requirements(const std::filesystem::path& file) {
  std::string text = read_text(file);
  try {
    return parse_requirements(std::move(text), file.stem().string());
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

Coverage measure_coverage(const Requirements& requirements, const report::Reader& reader, const Filter& filter,
                          Trust trust) {
  CoverageMeter meter(requirements, trust);
  Sieve sieve(filter);
  reader.for_each([&](const report::Opened& opened) {
    if (sieve.takes(opened.report)) meter.add(opened.report, opened.file.string());
  });
  sieve.finish(reader);
  return meter.finish();
}

}  // namespace glproof::query
