#include "analysis/diagnosis/remedy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "analysis/advice/speeds.hpp"
#include "analysis/diagnosis/dependencies.hpp"
#include "analysis/diagnosis/labels.hpp"
#include "analysis/diagnosis/stand_ins.hpp"

namespace glproof::diagnosis {
namespace {

/// The name of the same check with another value on one axis.
std::string twin_of(const engine::Id& id, std::string_view axis_name, std::string_view value) {
  std::vector<engine::Id::Axis> axes = id.axes();
  for (engine::Id::Axis& axis : axes) {
    if (axis.name == axis_name) axis.value = value;
  }
  return engine::Id(id.family(), std::move(axes)).name();
}

/// The twins that pass, if every root has one. A consequence need not have a twin, but it must not fail there too.
std::optional<std::vector<std::string>> passing_twins(const Cause& cause, std::string_view axis,
                                                      std::string_view value) {
  std::set<std::string> twins;
  for (const Fault& fault : cause) {
    if (fault.is_consequence && fault.id.axis(axis).empty()) continue;
    std::string twin = twin_of(fault.id, axis, value);
    const std::optional<report::Status> status = status_of(*fault.context, twin);
    if (status == report::Status::pass) {
      twins.insert(std::move(twin));
    } else if (!fault.is_consequence || (status && is_fault(*status))) {
      return std::nullopt;
    }
  }
  return std::vector(twins.begin(), twins.end());
}

/// Another format, or another precision, with which all that failed passes.
std::optional<Remedy> substitution(const Cause& cause) {
  const auto shown = [](const std::string& advice, std::vector<std::string> twins) {
    return Remedy{advice + " With it, the same checks pass on this driver.", Basis::shown, std::move(twins)};
  };
  const auto formats = among_roots(cause, [](const Fault& fault) { return fault.id.axis("format"); });
  for (const std::string_view candidate : stand_ins_for(cause.front().id.axis("format"))) {
    const auto holds = [&](const std::string& format) {
      return std::ranges::count(stand_ins_for(format), candidate) > 0;
    };
    if (!std::ranges::all_of(formats, holds)) continue;
    if (auto twins = passing_twins(cause, "format", candidate))
      return shown(fmt::format("Use the format {} in place of {}.", candidate, word_list(formats, 2)), *twins);
  }
  if (auto twins = passing_twins(cause, "precision", "highp")) return shown("Declare the values as highp.", *twins);
  return std::nullopt;
}

/// A benchmark that passes, and differs from the first that failed only in its filter, path or format.
std::optional<Remedy> nearest_set_up(const Cause& cause) {
  const std::optional<advice::Name> failed = advice::slots_of(cause.front().name);
  if (!failed || cause.front().id.family() != benchmark_family) return std::nullopt;
  for (const auto& [slot, noun] :
       {std::pair{advice::filter, "filter"}, {advice::path, "path"}, {advice::format, "format"}}) {
    for (const auto& entry : cause.front().context->benchmarks) {
      const std::optional<advice::Name> other = advice::slots_of(entry.first);
      advice::Name twin = *failed;
      twin[slot] = other.value_or(*failed)[slot];
      const auto passes_there = [&](const Fault& fault) {
        const auto found = fault.context->benchmarks.find(entry.first);
        return found != fault.context->benchmarks.end() && found->second.status == report::Status::pass;
      };
      if (other != twin || !std::ranges::all_of(cause, passes_there)) continue;
      return Remedy{fmt::format("Use the {} {} in place of {}. With it, the same workload passes on this driver.", noun,
                                twin[slot], (*failed)[slot]),
                    Basis::shown,
                    {entry.first}};
    }
  }
  return std::nullopt;
}

/// The check's own workaround was run where it failed.
Remedy tried_workaround(const Cause& cause) {
  const Fault& first = cause.front();
  if (std::ranges::any_of(cause, [](const Fault& fault) { return fault.workaround_cures == false; }))
    return {"The usual workaround was tried on this driver, and it fails too."};
  return {first.check->wording.remedy + " That was tried on this driver, and it cures the fault.",
          Basis::shown,
          {first.name}};
}

/// What the checks themselves advise, held against the checks that do as they advise.
Remedy checks_advice(const Cause& cause) {
  const auto texts =
      among_roots(cause, [](const Fault& fault) { return fault.check != nullptr ? fault.check->wording.remedy : ""; });
  std::set<std::string> passing;
  bool is_all_shown = true;
  for (const Fault& fault : cause) {
    if (fault.is_consequence) break;
    const std::vector<std::string> trials = trials_of_remedy(fault.id);
    is_all_shown = is_all_shown && !trials.empty();
    for (const std::string& trial : trials) {
      const std::optional<report::Status> status = status_of(*fault.context, trial);
      if (status == report::Status::pass) {
        passing.insert(trial);
      } else if (status && (is_fault(*status) || status == report::Status::unsupported)) {
        return {fmt::format("The usual remedy relies on {}, which does not work here either.", trial)};
      } else {
        is_all_shown = false;
      }
    }
  }
  if (texts.empty()) {
    return {cause.front().id.family() == users_shader_family
                ? "`glproof audit FILE` tells whether the shader itself relies on what GLSL leaves undefined."
                : "Avoid this set-up, and send the command that repeats it to the driver's makers.",
            Basis::untested};
  }
  constexpr std::size_t most_texts = 2;
  const std::string text =
      fmt::to_string(fmt::join(texts.data(), texts.data() + std::min(texts.size(), most_texts), " "));
  if (!is_all_shown) return {text + " This report does not test that.", Basis::untested};
  const std::vector<std::string> shown_by(passing.begin(), passing.end());
  return {fmt::format("{} The checks that work in that way pass here, such as {}.", text, shown_by.front()),
          Basis::shown, shown_by};
}

/// The other APIs of the report in which every root passes.
std::vector<Api> sound_apis(const Cause& cause, const report::Report& report) {
  const std::vector<Api> failing = apis_of(cause);
  std::vector<Api> apis;
  for (const report::Context& context : report.contexts) {
    const auto is_right = [&](const Fault& fault) {
      const auto timed = context.benchmarks.find(fault.name);
      if (timed != context.benchmarks.end()) return timed->second.status == report::Status::pass;
      return fault.is_consequence || passes(context, fault.name);
    };
    if (std::ranges::count(failing, context.api) == 0 && std::ranges::all_of(cause, is_right))
      apis.push_back(context.api);
  }
  return apis;
}

}  // namespace

Remedy remedy_for(const Cause& cause, const report::Report& report) {
  const bool was_tried = cause.front().is_known_fault() && std::ranges::any_of(cause, [](const Fault& fault) {
                           return fault.workaround_cures.has_value();
                         });
  std::optional<Remedy> best = was_tried ? tried_workaround(cause) : substitution(cause);
  if (!best) best = nearest_set_up(cause);
  Remedy remedy = best ? std::move(*best) : checks_advice(cause);
  const std::vector<Api> elsewhere = sound_apis(cause, report);
  if (!elsewhere.empty()) {
    remedy.text += fmt::format(" {} {}, where the problem does not show.",
                               remedy.basis == Basis::none ? "Use" : "Or use", api_list(elsewhere, "or"));
    if (remedy.basis == Basis::none) {
      remedy.basis = Basis::shown;
      remedy.shown_by = among_roots(cause, [](const Fault& fault) { return fault.name; });
    }
  } else if (remedy.basis == Basis::none) {
    remedy.text += " This report shows no way round: avoid the feature, or try another driver.";
  }
  return remedy;
}

}  // namespace glproof::diagnosis
