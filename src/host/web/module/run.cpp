// The page's side of the module: the ledger of a run, and what the person is shown of it. It calls no GL.
#include <emscripten/bind.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analysis/diagnosis/labels.hpp"
#include "analysis/query/one_device.hpp"
#include "core/report/json.hpp"
#include "core/report/privacy.hpp"
#include "engine/run/event_lines.hpp"
#include "host/web/ledger/ledger.hpp"
#include "host/web/ledger/user_agent.hpp"
#include "shader/results.hpp"
#include "site/page.hpp"

namespace glproof::web {
namespace {

using emscripten::val;

class Run {
 public:
  Run(const std::string& created, const std::string& user_agent, bool with_benchmarks)
      : ledger_(created, system_of(user_agent), with_benchmarks), model_(system_of(user_agent).model) {}

  void take(const std::string& line) { ledger_.take(engine::from_line(line)); }

  /// As the type `Stage` in the page's types.d.ts, or null.
  [[nodiscard]] val stage() const {
    const Ledger::Stage* stage = ledger_.stage();
    if (stage == nullptr) return val::null();
    val result = val::object();
    result.set("api", std::string(name_of(stage->api)));
    result.set("benchmarks", stage->is_timing);
    result.set("after", stage->last);
    result.set("done", stage->done);
    result.set("owed", stage->owed ? stage->owed->size() : 0);
    return result;
  }

  /// An event's line, or nothing.
  [[nodiscard]] std::string blame(const std::string& status, const std::string& detail) const {
    const auto event = ledger_.blame(from_name<report::Status>(status).value(), detail);
    return event ? engine::to_line(*event) : "";
  }

  [[nodiscard]] std::string obstacle() const { return ledger_.obstacle(); }
  [[nodiscard]] bool has_context() const { return !ledger_.report().contexts.empty(); }

  [[nodiscard]] std::string model() const { return model_; }
  void set_model(const std::string& model) { model_ = model; }

  [[nodiscard]] std::string report_text() const { return report::dump_json(report::encode(finished()), 1) + '\n'; }
  [[nodiscard]] std::string report_page() const { return site::report_page(finished()); }

  /// `glproof web` has already read these requirements without an error.
  [[nodiscard]] val needs_answer(const std::string& requirements) const {
    const query::DeviceAnswer answer =
        query::answer_for(query::parse_requirements(requirements, "the application"), finished());
    val result = val::object();
    result.set("outcome", std::string(name_of(answer.outcome)));
    result.set("sentence", answer.sentence);
    result.set("lines", fmt::to_string(fmt::join(answer.lines, "\n")));
    return result;
  }

  /// The verdict on the user's shader in each API, a line each.
  [[nodiscard]] std::string shader_lines(const std::string& name) const {
    std::string lines;
    for (const report::Context& context : ledger_.report().contexts) {
      const auto found = context.checks.find(shader::main_check(name));
      const std::string verdict = found == context.checks.end()
                                      ? "not run"
                                      : fmt::format("{} ({})", name_of(found->second.status), found->second.detail);
      lines += fmt::format("The shader {} in {}: {}.\n", name, diagnosis::short_label(context.api), verdict);
    }
    return lines;
  }

 private:
  [[nodiscard]] report::Report finished() const {
    report::Report report = report::without_paths(ledger_.report());
    report.system.model = model_;
    return report;
  }

  Ledger ledger_;
  std::string model_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(run) {
  emscripten::class_<Run>("Run")
      .constructor<std::string, std::string, bool>()
      .function("take", &Run::take)
      .function("stage", &Run::stage)
      .function("blame", &Run::blame)
      .function("obstacle", &Run::obstacle)
      .function("hasContext", &Run::has_context)
      .property("model", &Run::model, &Run::set_model)
      .function("reportText", &Run::report_text)
      .function("reportPage", &Run::report_page)
      .function("shaderLines", &Run::shader_lines)
      .function("needsAnswer", &Run::needs_answer);
}

}  // namespace glproof::web
