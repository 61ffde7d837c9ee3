// libFuzzer's entry point. Any text may be refused with InputError; anything else that goes wrong is a finding.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "collect/validate.hpp"
#include "import/import.hpp"
#include "matrix/site.hpp"

namespace {

using namespace glproof;

/// As in the collector: whatever is accepted must not stop the site from being built.
void read_report(std::string_view text) {
  static const TemporaryFolder folder;
  const collect::Validation validation = collect::validate(text);
  if (!validation.faults.empty()) return;
  const std::filesystem::path file = folder.path() / "report.json";
  write_file(file, validation.compact);
  matrix::write_site(std::span(&file, 1), folder.path());
}

void import_text(std::string_view text) try { import::convert(text); } catch (const InputError&) {
  return;
}

}  // namespace

/// GLPROOF_FUZZ_IMPORT selects the importers, and otherwise the report reader is fuzzed.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const auto read = std::getenv("GLPROOF_FUZZ_IMPORT") != nullptr ? import_text : read_report;
  read({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
