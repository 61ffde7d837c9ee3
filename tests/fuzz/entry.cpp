// libFuzzer's entry point. Any input may be refused with InputError; anything else that goes wrong is a finding.
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string_view>

#include "analysis/import/import.hpp"
#include "analysis/store/validate.hpp"
#include "core/base/error.hpp"
#include "host/native/image/image.hpp"
#include "host/native/shader_files/npy.hpp"
#include "host/native/system/files.hpp"
#include "site/folder/folder.hpp"

namespace {

using namespace glproof;

/// As in the collector: whatever is accepted must not stop the site from being built.
void read_report(std::string_view text) {
  static const TemporaryFolder folder;
  const report::Validation validation = report::validate_text(text);
  if (!validation.faults.empty()) return;
  const std::filesystem::path file = folder.path() / "report.json";
  write_file(file, validation.compact);
  site::write_site({{file}}, folder.path());
}

template <auto read>
void unless_refused(std::string_view bytes) try {
  read(bytes);
} catch (const InputError&) {
  return;
}

}  // namespace

/// GLPROOF_FUZZ names the reader. An importer is chosen by the text, so each has its own samples and the same entry.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  constexpr auto* importers = unless_refused<import::convert>;
  static const std::map<std::string_view, void (*)(std::string_view)> readers{
      {"report", read_report},
      {"image", unless_refused<image::decode>},
      {"npy", unless_refused<image::decode_npy>},
      {"glxinfo", importers},
      {"eglinfo", importers},
      {"wflinfo", importers},
      {"gpuinfo", importers}};
  static const auto read = readers.at(std::getenv("GLPROOF_FUZZ"));
  read({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
