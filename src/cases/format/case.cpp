#include "cases/format/case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cases/format/words.hpp"
#include "core/base/error.hpp"

namespace glproof::cases {
namespace {

enum class Section { notes, requirements, shader, passthrough, vertex_data, test };

struct Heading {
  std::string_view text;
  Section section;
  GLenum stage;
};

constexpr auto headings = std::to_array<Heading>({
    {"[require]", Section::requirements},
    {"[vertex shader]", Section::shader, GL_VERTEX_SHADER},
    {"[vertex shader passthrough]", Section::passthrough, GL_VERTEX_SHADER},
    {"[tessellation control shader]", Section::shader, GL_TESS_CONTROL_SHADER},
    {"[tessellation evaluation shader]", Section::shader, GL_TESS_EVALUATION_SHADER},
    {"[geometry shader]", Section::shader, GL_GEOMETRY_SHADER},
    {"[fragment shader]", Section::shader, GL_FRAGMENT_SHADER},
    {"[compute shader]", Section::shader, GL_COMPUTE_SHADER},
    {"[vertex data]", Section::vertex_data},
    {"[test]", Section::test},
});

constexpr std::string_view passthrough_source = R"(#if __VERSION__ < 130
attribute vec4 piglit_vertex;
#else
in vec4 piglit_vertex;
#endif
void main() { gl_Position = piglit_vertex; }
)";

class CaseReader {
 public:
  void read(std::string_view line, int number) {
    const std::string_view text = trimmed(line);
    if (text.starts_with('[')) {
      const auto* heading = std::ranges::find_if(
          headings, [&](const Heading& each) { return is_word(text.substr(0, each.text.size()), each.text); });
      if (heading != headings.end()) return enter(*heading);
      if (line.starts_with('[')) {
        if (line.find(']') == std::string_view::npos) throw Malformed("the name of this section lacks its ]");
        throw NotSupported("section", line.substr(0, line.find(']') + 1));
      }
    }
    if (section_ == Section::shader) {
      result.stages.back().source.append(line).append("\n");
    } else if (section_ == Section::notes) {
      result.notes.emplace_back(trimmed(text.substr(text.starts_with('#') ? 1 : 0)));
    } else if (!words_of(text).empty()) {
      if (section_ == Section::requirements) read_requirement(text, result.requirements);
      if (section_ == Section::vertex_data) read_vertex_line(text, result.vertex_data);
      if (section_ == Section::test) add(read_command(text, number));
    }
  }

  Case result;

 private:
  void enter(const Heading& heading) {
    section_ = heading.section;
    if (heading.stage == 0) return;
    if (!result.requirements.glsl) throw Malformed("a shader needs a line such as GLSL >= 1.10 in [require], above it");
    result.stages.push_back({heading.stage, std::string(section_ == Section::passthrough ? passthrough_source : "")});
  }

  void add(Command command) {
    const bool draws_arrays = command.verb == Verb::draw_arrays || command.verb == Verb::draw_arrays_instanced;
    const auto rows = static_cast<double>(result.vertex_data.rows.size());
    if (draws_arrays && !result.vertex_data.columns.empty() &&
        (command.numbers[1] < 0 || command.numbers[1] + command.numbers[2] > rows)) {
      throw Malformed(fmt::format("this draws past the {} vertices of [vertex data]", rows));
    }
    result.commands.push_back(std::move(command));
  }

  Section section_ = Section::notes;
};

}  // namespace

Case read_case(std::string_view text, std::string_view file) {
  if (text.size() > max_case_bytes)
    throw InputError(fmt::format("{}: a case may have at most {} MiB", file, max_case_bytes >> 20));
  CaseReader reader;
  int number = 0;
  try {
    for (const std::string_view line : lines_of(text)) reader.read(line, ++number);
  } catch (const Malformed& mistake) {
    throw InputError(fmt::format("{}:{}: {}", file, number, mistake.what()));
  } catch (const NotSupported& feature) {
    reader.result.unsupported = fmt::format("line {}: glproof does not support {}", number, feature.what());
  }
  if (reader.result.stages.empty() && reader.result.unsupported.empty())
    throw InputError(fmt::format("{}: no shader case, since it has no section such as [fragment shader]", file));
  return std::move(reader.result);
}

}  // namespace glproof::cases
