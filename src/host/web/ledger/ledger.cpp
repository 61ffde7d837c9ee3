#include "host/web/ledger/ledger.hpp"

#include <algorithm>

namespace glproof::web {

Ledger::Ledger(std::string created, report::System system, bool with_benchmarks)
    : report_{.tool = {"glproof", GLPROOF_VERSION},
              .created = std::move(created),
              .source = "glproof",
              .system = std::move(system),
              .selection = report::Selection{.apis = {web_apis.begin(), web_apis.end()},
                                             .checks = true,
                                             .benchmarks = with_benchmarks,
                                             .backend = "browser"}},
      stages_{{Api::webgl2, false}, {Api::webgl1, false}} {
  // Last, since a benchmark is what is likeliest to take the browser down.
  if (with_benchmarks) stages_.insert(stages_.end(), {{Api::webgl2, true}, {Api::webgl1, true}});
}

report::Context* Ledger::context_of(Api api) {
  const auto found = std::ranges::find(report_.contexts, api, &report::Context::api);
  return found == report_.contexts.end() ? nullptr : &*found;
}

/// After a crash, a browser may go over to its software renderer, whose results do not belong in this report.
void Ledger::take_context(report::Context context) {
  obstacle_.clear();
  if (!report_.contexts.empty() && context.renderer != report_.contexts.front().renderer) {
    obstacle_ = "The browser has gone over to another renderer: " + context.renderer + '.';
  } else if (context_of(context.api) == nullptr) {
    report_.contexts.push_back(std::move(context));
  }
}

/// Once a browser has refused a context after a crash, a refusal no longer shows that it lacks the API.
void Ledger::take_missing(const engine::Missing& missing) {
  const auto has_lost_context = [](const report::Context& context) {
    return std::ranges::any_of(context.checks, [](const auto& entry) {
      return entry.second.status == report::Status::crash || entry.second.status == report::Status::timeout;
    });
  };
  if (context_of(missing.api) != nullptr || std::ranges::any_of(report_.contexts, has_lost_context)) {
    obstacle_ = "The browser gives this page no more WebGL contexts.";
    return;
  }
  report_.missing_contexts[std::string(name_of(missing.api))] = missing.reason;
  std::erase_if(stages_, [&](const Stage& stage) { return stage.api == missing.api; });
}

template <class Result>
void Ledger::take_result(engine::Named<Result> named, report::ByName<Result> report::Context::*results) {
  Stage& stage = stages_.front();
  report::Context* const context = context_of(stage.api);
  if (context == nullptr || !stage.owed || stage.owed->empty() || stage.owed->front() != named.name) return;
  // The engine ends after a lost context, and a new one announces a new plan.
  is_working_ = named.result.status != report::Status::crash && named.result.status != report::Status::timeout;
  (context->*results)[named.name] = std::move(named.result);
  stage.owed->pop_front();
  stage.last = std::move(named.name);
  ++stage.done;
}

void Ledger::take(engine::Event event) {
  if (stages_.empty()) return;
  if (auto* context = std::get_if<report::Context>(&event)) {
    take_context(std::move(*context));
  } else if (const auto* failure = std::get_if<engine::Failure>(&event)) {
    obstacle_ = "glproof itself failed, which is no verdict on this device: " + failure->message;
    is_working_ = false;
  } else if (const auto* missing = std::get_if<engine::Missing>(&event)) {
    take_missing(*missing);
  } else if (!obstacle_.empty()) {
    return;
  } else if (const auto* plan = std::get_if<engine::Plan>(&event)) {
    stages_.front().owed.emplace(plan->names.begin(), plan->names.end());
    is_working_ = true;
  } else if (auto* check = std::get_if<engine::Named<report::Check>>(&event)) {
    take_result(std::move(*check), &report::Context::checks);
  } else if (auto* benchmark = std::get_if<engine::Named<report::Benchmark>>(&event)) {
    take_result(std::move(*benchmark), &report::Context::benchmarks);
  }
  if (const Stage* current = stage(); current != nullptr && current->owed && current->owed->empty()) {
    stages_.pop_front();
    is_working_ = false;
  }
}

const Ledger::Stage* Ledger::stage() const { return stages_.empty() ? nullptr : &stages_.front(); }

std::optional<engine::Event> Ledger::blame(report::Status status, const std::string& detail) const {
  if (!is_working_) return std::nullopt;
  const Stage& stage = stages_.front();
  if (stage.is_timing) return engine::Named<report::Benchmark>{stage.owed->front(), {{status, detail}}};
  return engine::Named<report::Check>{stage.owed->front(), {{status, detail}}};
}

report::Report Ledger::report() const {
  report::Report report = report_;
  report.partial = !stages_.empty();
  return report;
}

}  // namespace glproof::web
