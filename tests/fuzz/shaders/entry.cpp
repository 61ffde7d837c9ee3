// libFuzzer's entry point for the readers of shaders and for the executor. Any input may be refused with InputError.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string_view>

#include "core/base/error.hpp"
#include "shader/execute/cpu_run.hpp"
#include "shader/model/images.hpp"
#include "shader/model/log.hpp"
#include "shader/model/pack.hpp"
#include "shader/model/uniforms.hpp"
#include "shader/needs.hpp"
#include "shader/read/read.hpp"
#include "shader/results.hpp"

namespace {

using namespace glproof;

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

/// It feeds the samplers that Shadertoy has, with each shape of texture.
shader::Pipeline small_pipeline() {
  using shader::Source;
  const auto image = [](shader::Shape shape, int layers) {
    return shader::Image{.shape = shape, .pixels = {{3, 3 * layers}, shader::Channel::byte}};
  };
  const shader::Pass pass{
      .inputs = {{"iChannel0", {Source::Kind::image, 0}, Filter::linear_mipmap_linear, Wrap::repeat},
                 {"iChannel1", {Source::Kind::image, 1}, Filter::linear_mipmap_nearest},
                 {"iChannel2", {Source::Kind::image, 2}, Filter::linear, Wrap::mirror},
                 {"iChannel3", {Source::Kind::buffer, 0}, Filter::nearest}},
      .outputs = {{"glproof_color"}},
      .uniforms = {{"iResolution", {shader::Uniform::Meaning::size}}}};
  return {
      {pass}, {{}}, {image(shader::Shape::flat, 1), image(shader::Shape::cube, 6), image(shader::Shape::volume, 3)}};
}

/// The bytes are the SPIR-V of a vertex shader and then of a fragment shader. It runs exactly, and with every liberty.
void execute(std::string_view bytes) {
  static const shader::Pipeline pipeline = small_pipeline();
  if (bytes.size() < 8) return;
  std::vector<std::uint32_t> words(bytes.size() / 4);
  std::memcpy(words.data(), bytes.data(), 4 * words.size());
  const auto second = std::find(words.begin() + 1, words.end(), words[0]);
  const auto in_turn = [](int count, const std::function<void(int)>& job) {
    for (int i = 0; i < count; ++i) job(i);
  };
  const shader::Executor executor(pipeline, {{{}, {words.begin(), second}, {second, words.end()}}},
                                  {words.size() % 2 == 0 ? "rgba8" : "rg16f"}, {5, 3}, in_turn);
  for (const bool is_free : {false, true}) {
    shader::Variation variation{{}, static_cast<unsigned>(words.size())};
    for (int site = 0; site < executor.sites.count(); ++site)
      variation.is_free.push_back(is_free && executor.sites[site].cause != shader::Cause::loop);
    shader::CpuRun(executor, variation, shader::Tally(), is_free).result_of({});
  }
}

}  // namespace

/// GLPROOF_FUZZ is "shader" or "executor".
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) try {
  static const auto read = std::string_view(std::getenv("GLPROOF_FUZZ")) == "shader" ? read_shader : execute;
  read({reinterpret_cast<const char*>(bytes), size});
  return 0;
} catch (const InputError&) {
  return 0;
}
