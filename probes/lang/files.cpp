// The checks that are files in the folders here. docs/cases.md says how to write one.
#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "cases/run/offer.hpp"
#include "cases/run/run.hpp"
#include "cases/sweep/case_check.hpp"
#include "cases/sweep/dialect.hpp"
#include "embedded/case_files.hpp"
#include "probes/vocabulary.hpp"

namespace glproof::probes {
namespace {

enum class Variant { as_written, workaround, from_binary };

struct OwnCase {
  std::string_view text;
  spec::GlslVersion glsl;
  Rule extensions;  ///< What GLSL ES 1.00 needs for it.

  /// ES runs the version that the case is written in, since a fault may lie in the compiler for just that one.
  [[nodiscard]] std::string text_for(Variant variant, const spec::Capabilities& context) const {
    std::string result = cases::ported(text, glsl, extensions.holds(context) ? glsl : cases::newest_dialect(context));
    const auto insert_after = [&](std::string_view heading, std::string_view line) {
      if (const std::size_t at = result.find(heading); at != std::string::npos)
        result.insert(at + heading.size(), line);
    };
    if (variant == Variant::from_binary) insert_after("\n[test]\n", "program binary save restore\n");
    if (variant == Variant::workaround) {
      for (const char* heading : {"\n[vertex shader]\n", "\n[fragment shader]\n"})
        insert_after(heading, "#define WORKAROUND\n");
    }
    return result;
  }
};

Observation run_own_case(const OwnCase& own, Variant variant, Gpu& gpu) {
  return cases::run_case(cases::read_case(own.text_for(variant, gpu.driver.capabilities()), "a case"), gpu.driver);
}

/// The note that starts with `label`, and the notes after it up to the next label or an empty line.
std::string note_on(const cases::Case& given, std::string_view label) {
  std::string text;
  for (const std::string& note : given.notes) {
    const bool has_label = note.find(": ") < note.find(' ');
    if (!text.empty() && (has_label || note.empty())) break;
    if (!text.empty()) text += ' ' + note;
    if (note.starts_with(label)) text = note.substr(label.size() + 1);
  }
  if (text.empty()) throw std::logic_error(fmt::format("a case lacks the note {}", label));
  return text;
}

Rule promise_of(const OwnCase& own) {
  return cases::level_of(own.glsl.number).promise() & (gl() | own.extensions | es(3, 0));
}

void add_checks(cases::CaseChecks& checks, const embedded::CaseFile& file) {
  const cases::Case given = cases::read_case(file.text, file.stem);
  OwnCase own{file.text, given.requirements.glsl.value_or(spec::GlslVersion{}), es()};
  for (const std::string& extension : given.requirements.extensions)
    own.extensions = own.extensions & es(std::string_view(extension).substr(std::string_view("GL_").size()));

  const auto add = [&](engine::Id id, Variant variant) -> Check& {
    const Check check{.id = std::move(id),
                      .wording = {note_on(given, "What:"), note_on(given, "Remedy:"), note_on(given, "Affects:")},
                      .promised = promise_of(own),
                      .run = std::bind_front(run_own_case, own, variant)};
    checks.push_back({check, std::bind_front(&OwnCase::text_for, own, variant)});
    return checks.back().check;
  };
  const std::string stem(file.stem);
  if (file.folder == "fault") {
    add({"fault", {{"name", stem}}}, Variant::as_written).known_fault = {
        note_on(given, "Hardware:"), note_on(given, "Source:"),
        std::bind_front(run_own_case, own, Variant::workaround)};
    return;
  }
  add({file.folder, {{"construct", stem}}}, Variant::as_written);
  if (file.folder != "link") return;
  Check& reloaded = add({file.folder, {{"construct", stem}, {"operation", "binary"}}}, Variant::from_binary);
  reloaded.wording = {reloaded.wording.what + " The program is first saved as a binary, and loaded again.",
                      "Compile such programs each time, and keep no binary of them.",
                      "Programs from an application's shader cache draw wrongly, from its second start on."};
  // A driver need list no format, but one that it lists must work.
  reloaded.optional = std::exchange(reloaded.promised, Rule()) & cases::program_binaries();
}

}  // namespace

cases::CaseChecks case_file_checks() {
  cases::CaseChecks checks;
  for (const embedded::CaseFile& file : embedded::case_files) add_checks(checks, file);
  return checks;
}

}  // namespace glproof::probes
