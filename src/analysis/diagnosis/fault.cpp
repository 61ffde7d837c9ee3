#include "analysis/diagnosis/fault.hpp"

#include "analysis/advice/speeds.hpp"
#include "analysis/diagnosis/labels.hpp"
#include "core/report/users_shader.hpp"
#include "probes/catalog/catalog.hpp"

namespace glproof::diagnosis {
namespace {

engine::Id id_outside_catalog(const std::string& name, bool is_benchmark) {
  if (report::is_users_shader(name)) return {users_shader_family, std::vector<engine::Id::Axis>()};
  const std::optional<advice::Name> slots = is_benchmark ? advice::slots_of(name) : std::nullopt;
  if (!slots) return {family_outside_catalog(name, is_benchmark), {{"name", name}}};
  const auto slot = [&](advice::Slot which) { return std::string((*slots)[which]); };
  return {benchmark_family,
          {{"workload", slot(advice::workload)}, {"format", slot(advice::format)}, {"filter", slot(advice::filter)}}};
}

}  // namespace

Symptom Fault::symptom() const {
  if (verdict->status == report::Status::crash) return Symptom::crash;
  if (verdict->status == report::Status::timeout) return Symptom::hang;
  // Every release has recorded this for a GL error, an FBO status or a compiler's log: see engine/gl/errors.hpp.
  return verdict->expected == "success" ? Symptom::refused : Symptom::wrong;
}

std::vector<Fault> faults_in(const report::Context& context) {
  std::vector<Fault> faults;
  for (const auto& [name, result] : context.checks) {
    if (!is_fault(result.status)) continue;
    const engine::Check* check = catalog::find(name);
    faults.push_back({&context, name, &result, check, check != nullptr ? check->id : id_outside_catalog(name, false),
                      result.workaround_cures});
  }
  for (const auto& [name, result] : context.benchmarks) {
    if (is_fault(result.status)) faults.push_back({&context, name, &result, nullptr, id_outside_catalog(name, true)});
  }
  return faults;
}

std::optional<report::Status> status_of(const report::Context& context, std::string_view check) {
  const auto found = context.checks.find(check);
  return found == context.checks.end() ? std::nullopt : std::optional(found->second.status);
}

std::vector<Api> apis_of(const Cause& cause) {
  std::vector<Api> apis;
  for (const Api api : all_apis) {
    if (std::ranges::any_of(cause, [&](const Fault& fault) { return fault.context->api == api; })) apis.push_back(api);
  }
  return apis;
}

}  // namespace glproof::diagnosis
