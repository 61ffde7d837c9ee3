// Runs files in piglit's .shader_test format on the CPU.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "cases/format/case.hpp"
#include "core/base/error.hpp"
#include "host/native/cpu/cpu.hpp"
#include "shader/execute/cpu_run.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

namespace fs = std::filesystem;
using cases::Verb;

/// With one pass, whose source is as shader_runner hands it over.
shader::Pipeline pipeline_of(const cases::Case& read) {
  shader::Pipeline pipeline{
      .passes = {{.outputs = {{}}}}, .buffers = {{.format = "rgba8"}}, .files = {{"case", "case"}}};
  for (auto [stage, text] : read.stages) {
    shader::Code& code = stage == GL_VERTEX_SHADER ? pipeline.passes[0].vertex : pipeline.passes[0].fragment;
    code.version = read.requirements.glsl.value_or(spec::GlslVersion{110});
    if (const std::size_t at = text.find("#version "); at != std::string::npos) {
      const std::string line = text.substr(at, text.find('\n', at) - at);
      const int number = std::stoi(line.substr(9));
      code.version = {number, number == 100 || line.ends_with("es")};
      text.erase(at, line.size());
    }
    code.append(text, {0, 1});
  }
  return pipeline;
}

/// The commands of a case. A rectangle is drawn as a whole buffer of its size.
class Script {
 public:
  Script(const cases::Case& read, shader::Pipeline pipeline, const shader::CompiledPass& compiled)
      : pipeline_(std::move(pipeline)), compiled_{compiled}, canvas_(read.requirements.size, reference::Color(0)) {}

  /// Returns whether it held. Throws InputError for a command that a pipeline has nothing like.
  bool obey(const cases::Command& command) {
    const std::vector<double>& n = command.numbers;
    const Size size = canvas_.size;
    if (command.verb == Verb::uniform) {
      pipeline_.passes[0].uniforms[command.name] = {.numbers = n};
    } else if (command.verb == Verb::tolerance) {
      tolerance_ = std::ranges::max(n);
    } else if (command.verb == Verb::draw_rect_ortho) {
      draw({n[0], n[1], n[2], n[3]});
    } else if (command.verb == Verb::draw_rect && n == std::vector<double>{-1, -1, 2, 2}) {
      draw({0, 0, size.width, size.height});
    } else if (command.verb == Verb::probe_rect) {
      return has_color({n[0], n[1], n[2], n[3]}, std::span(n).subspan(4));
    } else if (command.verb == Verb::probe_pixel) {
      return has_color({n[0], n[1], 1, 1}, std::span(n).subspan(2));
    } else if (command.verb == Verb::probe_all) {
      return has_color({0, 0, size.width, size.height}, n);
    } else if (command.verb != Verb::clear && command.verb != Verb::clear_color) {
      throw InputError("a command that no pipeline has");
    }
    return true;
  }

 private:
  void draw(glm::ivec4 area) {
    const shader::Executor executor(pipeline_, compiled_, {"rgba8"}, {area.z, area.w}, native::on_every_core);
    const shader::Pixels drawn = shader::CpuRun(executor).result_of({});
    for (int y = 0; y < area.w; ++y) {
      for (int x = 0; x < area.z; ++x) canvas_.at(area.x + x, area.y + y) = drawn.at(x, y);
    }
  }

  [[nodiscard]] bool has_color(glm::ivec4 area, std::span<const double> color) const {
    for (int i = 0; i < area.z * area.w; ++i) {
      for (int channel = 0; channel < std::ssize(color); ++channel) {
        if (!(std::abs(canvas_.at(area.x + i % area.z, area.y + i / area.z)[channel] - color[channel]) <= tolerance_))
          return false;
      }
    }
    return true;
  }

  shader::Pipeline pipeline_;
  std::vector<shader::CompiledPass> compiled_;
  reference::Image canvas_;
  double tolerance_ = 0.01;
};

struct Score {
  int passed = 0;
  std::vector<std::string> failed, left_out;
};

Score score_of(const std::vector<fs::path>& files) {
  std::vector<cases::Case> read;
  std::vector<shader::Pipeline> pipelines;
  std::vector<shader::StageSource> sources;
  for (const fs::path& file : files) {
    const shader::Pass& pass =
        pipelines.emplace_back(pipeline_of(read.emplace_back(cases::read_case(read_text(file), file.string()))))
            .passes[0];
    sources.push_back({false, pass.vertex.source(pass.vertex.version.value_or(spec::GlslVersion{110}))});
    sources.push_back({true, pass.fragment.source(pass.fragment.version.value_or(spec::GlslVersion{110}))});
  }
  const std::vector<shader::Translation> translated = native::glslang(binary("glproof-glslang"))(sources);
  Score score;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string name = files[i].stem().string();
    try {
      const shader::Translation &vertex = translated[2 * i], &fragment = translated[2 * i + 1];
      if (vertex.words.empty() || fragment.words.empty()) throw InputError(vertex.log + fragment.log);
      Script script(read[i], pipelines[i], {{}, vertex.words, fragment.words});
      if (std::ranges::all_of(read[i].commands, [&](const cases::Command& command) { return script.obey(command); })) {
        ++score.passed;
      } else {
        score.failed.push_back(name);
      }
    } catch (const InputError& error) {
      score.left_out.push_back(name + ": " + error.what());
    }
  }
  return score;
}

std::vector<fs::path> cases_in(const fs::path& folder, std::string_view prefix) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == cases::file_extension && entry.path().filename().string().starts_with(prefix))
      files.push_back(entry);
  }
  return files;
}

TEST(Cases, PiglitsFragmentTestsOfTheBuiltIns) {
  const fs::path piglit = "/usr/lib/x86_64-linux-gnu/piglit/generated_tests/spec";
  if (!fs::exists(piglit)) GTEST_SKIP() << "Debian's piglit is not installed";
  std::vector<fs::path> files;
  for (const char* version : {"glsl-1.10", "glsl-1.20", "glsl-1.30"})
    std::ranges::copy(cases_in(piglit / version / "execution/built-in-functions", "fs-"), std::back_inserter(files));
  const Score score = score_of(files);
  EXPECT_GE(score.passed, 1475);
  EXPECT_EQ(score.failed, Words());
  EXPECT_EQ(score.left_out, Words());
}

TEST(Cases, OurOwn) {
  const Score score = score_of(cases_in(source_path("probes"), ""));
  EXPECT_GE(score.passed, 59) << testing::PrintToString(score.left_out);
  EXPECT_EQ(score.failed, Words());
}

}  // namespace
}  // namespace glproof::test
