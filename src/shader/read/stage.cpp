#include "shader/read/stage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "shader/model/tokens.hpp"
#include "shader/read/lines.hpp"
#include "shader/read/macros.hpp"

namespace glproof::shader {
namespace {

Truth opposite(Truth truth) { return static_cast<Truth>(2 - static_cast<int>(truth)); }

class StageReader {
 public:
  explicit StageReader(Sources& sources) : sources_(sources) {}

  void add(std::string_view text, int file) {
    if ((bytes_ += text.size()) > max_expanded_bytes) {
      throw InputError(fmt::format("{}: with all that it includes, a shader is larger than the limit of {} MiB",
                                   sources_.path(0), max_expanded_bytes >> 20));
    }
    open_.push_back(file);
    for (const Line& line : lines_in(text, file)) add_line(line.text, {file, file < 0 ? 0 : line.number});
    open_.pop_back();
  }

  Stage finish() {
    Outline outline = outline_of(expanded_);
    std::set<std::string> seen;
    for (Declaration& declaration : outline.declarations) {
      --mentions_[declaration.name];
      if (seen.insert(declaration.name).second) stage_.declarations.push_back(std::move(declaration));
    }
    for (const auto& [word, count] : mentions_) {
      if (count > 0) stage_.words.insert(stage_.words.end(), word);
    }
    stage_.functions = std::move(outline.functions);
    stage_.tested = macros_.tested();
    return std::move(stage_);
  }

 private:
  struct Branch {
    Truth around, counts, was_taken;
  };

  [[nodiscard]] std::vector<Line> lines_in(std::string_view text, int file) const try {
    return lines_of_code(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", sources_.path(std::max(file, 0)), error.what()));
  }

  [[noreturn]] void refuse(Place place, const std::string& cause) const {
    throw InputError(fmt::format("{}:{}: {}", sources_.path(std::max(place.file, 0)), place.line, cause));
  }

  [[nodiscard]] Truth counts() const { return branches_.empty() ? Truth::yes : branches_.back().counts; }

  void add_line(std::string_view line, Place place) {
    std::string_view rest = line;
    const bool is_directive = take_token(rest) == "#";
    std::string_view directive = is_directive ? take_token(rest) : "";
    if (directive == "pragma" && (next_token(rest) == "once" || next_token(rest) == "include"))
      directive = take_token(rest);
    follow_branches(directive, rest);
    // These are glproof's to carry out. A #line would hide where a message belongs.
    const bool asks_for_includes = directive == "extension" && next_token(rest).find("_include") != rest.npos;
    if (directive != "version" && directive != "include" && directive != "once" && directive != "line" &&
        !asks_for_includes) {
      stage_.code.append(line, place);
    }
    if (counts() == Truth::no) return;
    if (directive == "version") take_version(rest, place);
    if (directive == "include") include(rest, place);
    if (directive == "once") included_once_.insert(place.file);
    if (directive == "define") macros_.define(rest, counts());
    if (directive == "undef") macros_.undefine(rest, counts());
    if (directive == "define" || !is_directive) count_words(is_directive ? rest : line);
    if (!is_directive) macros_.expand(line, expanded_);
  }

  void follow_branches(std::string_view directive, std::string_view rest) {
    const bool opens = directive == "if" || directive == "ifdef" || directive == "ifndef";
    if (opens) branches_.push_back({counts(), Truth::no, Truth::no});
    if (branches_.empty()) return;  // The compiler will say what is wrong.
    if (directive == "endif") return branches_.pop_back();
    if (!opens && directive != "elif" && directive != "else") return;
    Branch& branch = branches_.back();
    const Truth holds = branch.around == Truth::no ? Truth::no
                        : directive == "else"      ? Truth::yes
                        : directive == "ifdef"     ? macros_.is_defined(rest)
                        : directive == "ifndef"    ? opposite(macros_.is_defined(rest))
                                                   : macros_.holds(rest);
    branch.counts = std::min({branch.around, holds, opposite(branch.was_taken)});
    branch.was_taken = std::max(branch.was_taken, holds);
  }

  void count_words(std::string_view text) {
    for (std::string_view token = take_token(text); !token.empty(); token = take_token(text)) {
      if (is_identifier(token)) ++mentions_[std::string(token)];
      if (token != "gl_FragData" || take_token(text) != "[") continue;
      const std::string_view index = next_token(text);
      if (index.size() == 1 && is_digit(index[0]))
        stage_.frag_data_count = std::max(stage_.frag_data_count, index[0] - '0' + 1);
    }
  }

  void take_version(std::string_view rest, Place place) {
    const std::string_view number = take_token(rest);
    const auto known = std::ranges::find_if(spec::glsl_versions, [&](const spec::GlslVersion& version) {
      return std::to_string(version.number) == number;
    });
    if (known == spec::glsl_versions.end()) refuse(place, fmt::format("there is no #version {:.20}", number));
    if (stage_.code.version && open_.size() > 1) return;  // Editors want one at the top of an included file too.
    if (stage_.code.version) refuse(place, "it has two #version lines; give the fragment shader alone");
    stage_.code.version = *known;
    stage_.code.profile = next_token(rest);
  }

  void include(std::string_view rest, Place place) {
    const std::size_t start = rest.find_first_of("\"<"), end = rest.find_last_of("\">");
    if (start == rest.npos || end == rest.npos || end <= start + 1) refuse(place, "#include needs a name in quotes");
    const std::string name(rest.substr(start + 1, end - start - 1));
    const std::optional<std::string> path = sources_.find_include(place.file, name);
    if (!path && counts() == Truth::maybe) return stage_.code.append("#error the included file was not found", place);
    if (!path)
      refuse(place, fmt::format("cannot find {:.200} beside this file; give its folder with --include-dir", name));
    if (++includes_ > max_includes) refuse(place, fmt::format("more than the limit of {} includes", max_includes));
    const int file = sources_.open(*path);
    if (included_once_.contains(file)) return;
    // A file with an include guard may come round once, and then stops the cycle itself.
    if (std::ranges::count(open_, file) > 1) refuse(place, "an include cycle: " + cycle_to(file));
    if (std::ssize(open_) > max_include_depth)
      refuse(place, fmt::format("includes are nested deeper than the limit of {}", max_include_depth));
    add(sources_.text(file), file);
  }

  [[nodiscard]] std::string cycle_to(int file) const {
    std::string cycle;
    for (auto each = std::find(open_.rbegin(), open_.rend(), file).base() - 1; each != open_.end(); ++each)
      cycle += sources_.list()[*each].name + " includes ";
    return cycle + sources_.list()[file].name;
  }

  Sources& sources_;
  Stage stage_;
  Macros macros_;
  std::vector<Branch> branches_;
  std::vector<int> open_;
  std::set<int> included_once_;
  std::map<std::string, int> mentions_;
  std::string expanded_;
  std::size_t bytes_ = 0;
  int includes_ = 0;
};

}  // namespace

Stage read_stage(const std::vector<Part>& parts, const Defines& defines, Sources& sources) {
  StageReader reader(sources);
  for (const auto& [name, value] : defines) reader.add(fmt::format("#define {} {}", name, value), -1);
  for (const Part& part : parts) reader.add(part.text, part.file);
  return reader.finish();
}

}  // namespace glproof::shader
