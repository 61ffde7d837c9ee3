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
#include "shader/model/images.hpp"
#include "shader/model/log.hpp"
#include "shader/model/pack.hpp"
#include "shader/model/uniforms.hpp"
#include "shader/needs.hpp"
#include "shader/read/read.hpp"
#include "shader/results.hpp"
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

/// The bytes are the file "main", and after each form feed the file "1", "2" and so on.
class FuzzedFiles : public shader::Files {
 public:
  explicit FuzzedFiles(std::string_view bytes) {
    for (std::size_t end = 0; end != bytes.npos; bytes.remove_prefix(end + 1)) {
      end = bytes.find('\f');
      texts_.emplace(texts_.empty() ? "main" : std::to_string(texts_.size()), bytes.substr(0, end));
    }
  }

  bool exists(const std::string& path) override { return texts_.contains(path); }
  std::string text(const std::string& path) override { return texts_[path]; }
  shader::Pixels image(const std::string& path) override {
    return {{3, 3 * std::ssize(path) > 9 ? 18 : 2}, shader::Channel::byte};
  }

 private:
  std::map<std::string, std::string> texts_;
};

/// Whatever is accepted must also stand up to all that is done with a pipeline before a driver sees it.
void read_shader(std::string_view bytes) {
  FuzzedFiles files(bytes);
  const shader::Pipeline pipeline = shader::unpack(shader::pack(shader::read_pipeline("main", {}, files).pipeline));
  const Size size{5, 3};
  for (const shader::Pass& pass : pipeline.passes) {
    shader::log_text(shader::read_log(pipeline, pass.fragment, bytes.substr(0, 2000)), pipeline.files);
    for (const auto& [name, uniform] : pass.uniforms) shader::uniform_value(pipeline, pass, name, 4, size, {});
  }
  for (const shader::Image& image : pipeline.images) {
    if (size_of(image, size).area() < 100) levels_of(image, size, true);
  }
  shader::format_trials(pipeline, "");
  requirements_of(pipeline, "main", size, {{{330}}, std::vector<std::vector<std::string>>(pipeline.buffers.size())});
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
      {"shader", unless_refused<read_shader>},
      {"glxinfo", importers},
      {"eglinfo", importers},
      {"wflinfo", importers},
      {"gpuinfo", importers}};
  static const auto read = readers.at(std::getenv("GLPROOF_FUZZ"));
  read({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
